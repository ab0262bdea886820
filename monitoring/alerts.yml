# Alerts for Parlor nodes, which Prometheus scrapes as the job "parlor".
# Most follow a check of parlor status: run that on the node for the cause, and what to do.
groups:
  - name: parlor
    rules:
      - alert: ParlorDown
        expr: up{job="parlor"} == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} does not answer."

      - alert: ParlorUnwatched
        expr: absent(up{job="parlor"})
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Prometheus has no job named parlor, so it cannot tell that a node is down."

      - alert: ParlorStalled
        expr: parlor_check_failing{check="blocks"} == 1 and ignoring (check) changes(parlor_height[2m]) == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} is getting no blocks."

      - alert: ParlorBehind
        expr: parlor_check_failing{check="blocks"} == 1 and ignoring (check) changes(parlor_height[2m]) > 0
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has been behind the chain for half an hour."

      - alert: ParlorNoPeers
        expr: parlor_check_failing{check="peers"} == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} has no peers."

      - alert: ParlorNotSigning
        expr: parlor_check_failing{check="signing"} == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} is a validator, and is not signing."

      # A node that is catching up counts blocks that were missed long ago.
      - alert: ParlorValidatorMissing
        expr: increase(parlor_missed_blocks_total[5m]) > ignoring (validator) group_left () delta(parlor_height[5m]) / 2 unless ignoring (validator) max_over_time(parlor_syncing[5m]) == 1
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "Validator {{ $labels.validator }} is missing most blocks, as {{ $labels.instance }} sees them."

      - alert: ParlorDoubleVote
        expr: parlor_check_failing{check="double-votes"} == 1
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.instance }} has seen a validator vote twice."

      - alert: ParlorBadShares
        expr: increase(parlor_bad_shares_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "Validator {{ $labels.validator }} has sent {{ $labels.instance }} a bad share of a seed."

      - alert: ParlorClockWrong
        expr: parlor_check_failing{check="clock"} == 1
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: "The clock of {{ $labels.instance }} is wrong."

      - alert: ParlorIndexBehind
        expr: parlor_check_failing{check="index"} == 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The index of {{ $labels.instance }} is behind the chain."

      - alert: ParlorDiskNearlyFull
        expr: parlor_check_failing{check="disk"} == 1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "The disk of {{ $labels.instance }} is nearly full."

      - alert: ParlorDiskFilling
        expr: predict_linear(parlor_disk_free_bytes[6h], 3 * 86400) < 0
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: "At this rate, the disk of {{ $labels.instance }} will be full within three days."

      - alert: ParlorUpgradeDue
        expr: parlor_check_failing{check="upgrade"} == 1
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} will stop for new rules within a day."

      - alert: ParlorHaltDue
        expr: parlor_check_failing{check="halt"} == 1
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} will reach its halt height within a day."

      - alert: ParlorRulesPanic
        expr: increase(parlor_rules_panics_total[1h]) > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} has met a fault in Parlor's rules. Its log has the place; please report it."

      - alert: ParlorSnapshotFailed
        expr: parlor_check_failing{check="snapshots"} == 1
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.instance }} could not write a scheduled snapshot."
