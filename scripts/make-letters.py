"""Makes the spoken letters of Smartipants, and checks that a speech recogniser hears each one.

The build does not need this, as the MP3 files are committed. To make them again, install ffmpeg:

    pip install piper-tts transformers torch
    python scripts/make-letters.py

The voice is Piper's en_US-ljspeech-medium, trained on the public-domain LJ Speech recordings.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from transformers import WhisperForConditionalGeneration, WhisperProcessor

FOLDER = Path(__file__).parent.parent / "src/lib/games/smartipants/ui/sound/letters"
VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
RECOGNISER = "openai/whisper-base"
RECOGNISER_RATE = 16_000

# No two rhyme. This voice's L is often misheard, so it is not among them.
# Beside each stand the words that sound exactly like it.
LETTERS = {
    "c": ["see", "sea"],
    "h": [],
    "k": ["kay"],
    "m": ["em"],
    "o": ["oh"],
    "q": ["cue", "queue"],
    "r": ["are"],
    "y": ["why"],
}
# At its usual pace, the voice clips this one.
SLOWER = {"m": 1.2}


def ffmpeg(*arguments: str, data: bytes | None = None) -> bytes:
    command = ["ffmpeg", "-loglevel", "error", "-y", *arguments]
    return subprocess.run(command, input=data, stdout=subprocess.PIPE, check=True).stdout


def speak(voice: PiperVoice, letter: str, path: Path) -> float:
    """Writes the letter as an MP3, and returns its length in seconds."""
    # With the voice's usual noise, several letters are misheard.
    steady = SynthesisConfig(noise_scale=0, noise_w_scale=0, length_scale=SLOWER.get(letter, 1))
    chunks = voice.synthesize(f"{letter.upper()}.", steady)
    samples = np.concatenate([chunk.audio_float_array for chunk in chunks])
    rate = voice.config.sample_rate
    # Silence in front would make the letter late for its round.
    audible = np.flatnonzero(np.abs(samples) > 0.01)
    samples = 0.85 * samples[max(0, audible[0] - rate // 200) : audible[-1] + rate // 50]
    ffmpeg(
        *["-f", "f32le", "-ar", str(rate), "-ac", "1", "-i", "-"],
        *["-b:a", "48k", "-id3v2_version", "0", str(path)],
        data=samples.astype("<f4").tobytes(),
    )
    return len(samples) / rate


def hear(processor: WhisperProcessor, model: WhisperForConditionalGeneration, path: Path) -> str:
    decoded = ffmpeg("-i", str(path), "-f", "f32le", "-ar", str(RECOGNISER_RATE), "-")
    quiet = np.zeros(RECOGNISER_RATE // 4, "<f4")
    samples = np.concatenate([quiet, np.frombuffer(decoded, "<f4")])
    features = processor(samples, sampling_rate=RECOGNISER_RATE, return_tensors="pt")
    tokens = model.generate(features.input_features, language="en")
    return processor.batch_decode(tokens, skip_special_tokens=True)[0].strip()


def main() -> None:
    voice = PiperVoice.load(
        hf_hub_download("rhasspy/piper-voices", VOICE),
        hf_hub_download("rhasspy/piper-voices", f"{VOICE}.json"),
    )
    processor = WhisperProcessor.from_pretrained(RECOGNISER)
    model = WhisperForConditionalGeneration.from_pretrained(RECOGNISER)

    with tempfile.TemporaryDirectory() as drafts:
        misheard = []
        for letter, alike in LETTERS.items():
            path = Path(drafts, f"{letter}.mp3")
            seconds = speak(voice, letter, path)
            heard = hear(processor, model, path)
            print(f"{letter}: {seconds:.2f} s, {path.stat().st_size} bytes, heard as {heard!r}")
            if re.sub("[^a-z]", "", heard.lower()) not in [letter, *alike]:
                misheard.append(letter)
        if misheard:
            sys.exit(f"Nothing was written, since these were misheard: {', '.join(misheard)}")
        FOLDER.mkdir(exist_ok=True)
        for path in Path(drafts).iterdir():
            shutil.copy(path, FOLDER)


if __name__ == "__main__":
    main()
