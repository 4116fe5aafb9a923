/** A line or two for each country or language. Many hold an English obscenity by chance. */
export const GIVEN_NAMES = `
  Oliver, Amelia, Jack, Isla, Harry, Cassidy, Cassie, Dickon, Titus, Sextus, Fanny, Randy, Willy
  Annalise, Analise, Douglas, Nigel, Nigella, Prudence, Essex, Tatiana, Cummings, Hancock, Gaylord
  Aoife, Saoirse, Cillian, Niamh, Seán, Siobhán, Tadhg, Eilidh, Rhys, Ffion, Siân, D'Arcy
  Analisa, Analía, Analy, Anali, Ana, Anabel, Mateo, Sofía, Santiago, Ximena, José María, Iñaki
  Asunción, Concepción, Jesús, Montserrat, Marcel·lí, Núria, Assumpta, Itziar, Unai, Xoán
  João, Conceição, Assis, Cássio, Thiago, Vânia, Analu, Tito, Anália, Gonçalo, Letícia
  Léa, Chloé, Jean-Luc, Anaïs, Maël, Titouan, Bastien, Cunégonde, Océane, François, Noémie
  Assunta, Giulia, Niccolò, Tiziano, Titta, Massimo, Alessandro, Pisana, Sesto, Gianluca
  Jürgen, Kunigunde, Annaliese, Hannelore, Fokke, Dirk, Joke, Sjoerd, Floor, Cas, Tjitske, Wiebke
  Åsa, Asser, Søren, Björk, Þóra, Arsène, Lasse, Tiit, Titta-Liisa, Anssi, Assi, Jyrki, Aino
  Łukasz, Małgorzata, Zdeněk, Jiří, Ľubica, Zsófia, Bence, Ștefan, Anuța, Anusia, Titas, Jānis
  Arsen, Arseniy, Anastasia, Semyon, Semenko, Nikita, Vanko, Slavica, Đorđe, Dijana, Fatos
  Александр, Анастасия, Маша, Соня, Олег, Вера, Тарас, Олексій, Дарʼя, Ђорђе, Нұрсұлтан, Әлия
  Γιώργος, Μαρία, Νίκος, Άννα, Ελένη, Tassos, Vassilis, Արամ, Անուշ, Anush, Anushik, გიორგი, ნინო
  İpek, İbrahim, Işıl, Çağla, Ayşe, Ufuk, Şafak, Cumali, Cumhur, Nigar, Faruk, Gökhan, Assiye
  Dildora, Dilnoza, Nigora, Oʻktam, Assel, Assem, Aisulu, Rashit, Khurshit, Gulshat, Anar
  Hassan, Hussein, Assad, Assia, Bassam, Nasser, Yassin, Manal, Fagr, Abeed, Abo Bakr, Anas
  Fakhri, Shukri, Ra'ed, Sa'id, Fatima, Wassim, محمد, فاطمة, عبد الله, نور, يوسف, مريم
  Anousheh, Anusheh, Negin, Farshid, Mahshid, Shiva, Kourosh, Nasrin, پریسا, مهدی, زهرا
  Assaf, Asher, Shira, Noa, Itai, Dikla, Osnat, Ya'el, נועה, דוד, איתי, שרה
  Anushka, Anusha, Anushree, Akshit, Akshita, Harshit, Harshita, Ishita, Nishit, Rakshit, Dikshit
  Kshitij, Shital, Lakshit, Darshit, Yashita, Ashit, Parikshit, Titiksha, Hardik, Dikshant, Sukhdeep
  Kunal, Kunti, Kuntal, Sonal, Janaki, Tanushree, Dhanush, Manushi, Bhanush, Poorna, Nigam, Kanal
  Aarav, Vivaan, Priya, Saanvi, Ananya, Arjun, अनुष्का, अक्षित, लक्ष्मी, प्रिया, श्रीकृष्ण, অর্পিতা, সৌরভ
  கார்த்திக், லட்சுமி, శ్రీనివాస్, ಕೃಷ್ಣ, അഞ്ജലി, ਗੁਰਪ੍ਰੀਤ, હર્ષિત, ශ්‍රියානි, Dinusha, Anushan, Nanushi
  Li Fu, Fu, Fu Wei, Shiting, Shitao, Shi Ting, Wang Fang, Wankun, Xinyi, Zihan, Haoran, Cun, Dong
  Wai Man, Ka Yan, 王芳, 子涵, 浩然, 欣怡, 欧阳娜娜, 志明, 淑芬
  Yoshito, Yoshitaka, Toshitaka, Takeshi, Fuka, Fuko, Fukumi, Fumiko, Haruto, Sakura, Kumiko, Asuka
  さくら, ひろし, 陽翔, 奈々, ゆう子, ケンタ, Min-jun, Seo-yeon, Bum-soo, Suk-jin, Yoo-suk, 민준, 서연, 지우
  Bích, Bich Ngoc, Phúc, Phuc, Phước, Dũng, Dung, Hương, Đức, Cúc, Thị Hằng, Nguyệt
  Pornthip, Supaporn, Siriporn, Pornchai, Kittiporn, Titiporn, Somchai, Anusorn, Pissamai, สมชาย, น้ำผึ้ง
  Siti, Titi, Titik, Putri, Dicky, Anisa, Bagus, Wahyu, Dewi, Analyn, Jomar, Luzviminda, Marites
  Sokha, Bopha, សុភ័ក្ត្រ, ສົມພອນ, Aung, Thandar, မြင့်မြတ်, Tenzin, Pema, Bat-Erdene, Сарангэрэл
  Chinedu, Ngozi, Titilayo, Oluwaseun, Adébáyọ̀, Kwame, Akosua, Assane, Aissatou, Moussa, Fatoumata
  Assefa, Kassahun, Tigist, አበበ, ትዕግስት, Wanjiku, Ng'ang'a, Baraka, Thabo, Nomvula, Sipho, Dikeledi
  Keanu, Leilani, Kaʻiulani, Aroha, Tāne, Sione, Fetu, Analea, Nayeli, Xóchitl, Cuauhtémoc, ᐊᓂᑕ
  Concha, Conchita, Lolita, Pau, Paula, Amador, Ariano, Xana, Consolo, Cono, Marica, Pía, Maricarmen
  Peter, Péter, Mose, Pede, Randi, Rosette, Kimme, Bitė, Con, Conn, Connie, Conner, Culann, Pippi
  Bimbo, Chude, Paki, Mufti, Gol, Golnaz, Nazira, Orina, Chinki, Lund, Pinto, Cu, Hui, Chuy
  Fickre, Analice, Putra, Puteri, Merdan, Salomé, Cacau, Fodé, Chutima, Gandhi, Tattiana
  Семён, Педро, Аманда, Херман, Сукаина, Мудасир, Глеб, Ебру, Фигаро, Пётр, Алёна, Хуан, Хуэй
  فرج, خولة, مصطفى, زبيدة, زينب, كسرى, نيكول, بزّة, جمعة, شاذلي, لبنى, عبد اللطيف, مُحَمَّد, الحسن
  गांधी, चंदा, रणदीप, हरमीत, कामिनी, चूड़ामणि, लोकेश, भूषण, कुंती, आदित्य, चेतना
  成人, 精子, 幹, 幹太, 川尻, 鳩山, 性善, 柒月, 曹操, 操, 日向, 马丽, 诗涵, 乃馨, 毕淑敏, 高潮, 干宝
  かなめ, しおり, まこ, ちこ, なな, グロリア, デブラ, ディック, フック, カント, アナ, ホセ, エマ, スリニ
`
  .trim()
  .split(/,\s|\n\s*/);
