<script lang="ts">
  import type { Report, ReportMember } from '../../protocol/group-report';
  import { avatarUrl } from '../../ui/avatars';
  import Picture from '../../ui/Picture.svelte';
  import { reportAddress } from '../addresses';
  import { dateAt } from './figures';
  import { syncText } from './wording';

  /** `view` is the one to come back to. */
  let { report, member, view }: { report: Report; member: ReportMember; view: string } = $props();
</script>

<a href={reportAddress(report.group.id, { view, pupil: member.id })}>
  <Picture src={avatarUrl(member.avatar)} size="1.375rem" />
  <span>
    <strong translate="no"><bdi>{member.name}</bdi></strong>
    <small class="quiet">{syncText(member, dateAt(report.madeAt))}</small>
  </span>
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 0.375rem;
    min-height: 2.75rem;
    outline-offset: -3px;
    text-align: start;
    text-decoration: none;
  }
  span {
    display: grid;
    overflow-wrap: anywhere;
  }
  small {
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1.15;
  }
  @media print {
    a {
      min-height: 1.5rem;
    }
    span {
      display: block;
    }
  }
</style>
