# Each alert has a time at which it is silent, and one at which it fires for the instance "n" alone.
rule_files: [alerts.yml]
evaluation_interval: 1m
tests:
  - interval: 1m
    input_series:
      - { series: 'up{instance="n",job="parlor"}', values: 1 0x9 }
      - { series: 'up{instance="well",job="parlor"}', values: 1x10 }
      - { series: 'up{instance="other",job="other"}', values: 0x10 }
    alert_rule_test:
      - { alertname: ParlorDown, eval_time: 2m, exp_alerts: [] }
      - alertname: ParlorDown
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, instance: "n", job: parlor }
            exp_annotations: { summary: "n does not answer." }

  - interval: 1m
    input_series:
      - { series: 'up{instance="n",job="parlor"}', values: 1 1 stale }
    alert_rule_test:
      - { alertname: ParlorUnwatched, eval_time: 1m, exp_alerts: [] }
      - alertname: ParlorUnwatched
        eval_time: 7m
        exp_alerts:
          - exp_labels: { severity: warning, job: parlor }
            exp_annotations: { summary: "Prometheus has no job named parlor, so it cannot tell that a node is down." }

  - interval: 1m
    input_series:
      - { series: 'parlor_check_failing{instance="n",check="blocks"}', values: 1x10 }
      - { series: 'parlor_height{instance="n"}', values: 1 2 3x8 }
      - { series: 'parlor_check_failing{instance="syncing",check="blocks"}', values: 1x10 }
      - { series: 'parlor_height{instance="syncing"}', values: 0+500x10 }
      - { series: 'parlor_check_failing{instance="idle",check="blocks"}', values: 0x10 }
      - { series: 'parlor_height{instance="idle"}', values: 3x10 }
    alert_rule_test:
      - { alertname: ParlorStalled, eval_time: 3m, exp_alerts: [] }
      - alertname: ParlorStalled
        eval_time: 6m
        exp_alerts:
          - exp_labels: { severity: critical, instance: "n", check: blocks }
            exp_annotations: { summary: "n is getting no blocks." }

  - interval: 1m
    input_series:
      - { series: 'parlor_check_failing{instance="n",check="blocks"}', values: 1x40 }
      - { series: 'parlor_height{instance="n"}', values: 0+500x40 }
      - { series: 'parlor_check_failing{instance="well",check="blocks"}', values: 0x40 }
      - { series: 'parlor_height{instance="well"}', values: 0+60x40 }
      - { series: 'parlor_check_failing{instance="stalled",check="blocks"}', values: 1x40 }
      - { series: 'parlor_height{instance="stalled"}', values: 3x40 }
    alert_rule_test:
      - { alertname: ParlorBehind, eval_time: 29m, exp_alerts: [] }
      - alertname: ParlorBehind
        eval_time: 32m
        exp_alerts:
          - exp_labels: { severity: warning, instance: "n", check: blocks }
            exp_annotations: { summary: "n has been behind the chain for half an hour." }

  - interval: 1m
    input_series:
      - { series: 'parlor_check_failing{instance="n",check="peers"}', values: 0 1x59 }
      - { series: 'parlor_check_failing{instance="well",check="peers"}', values: 0x60 }
    alert_rule_test:
      - { alertname: ParlorNoPeers, eval_time: 2m, exp_alerts: [] }
      - alertname: ParlorNoPeers
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, instance: "n", check: peers }
            exp_annotations: { summary: "n has no peers." }

  - interval: 1m
    input_series:
      - { series: 'parlor_check_failing{instance="n",check="signing"}', values: 0 1x59 }
      - { series: 'parlor_check_failing{instance="well",check="signing"}', values: 0x60 }
    alert_rule_test:
      - { alertname: ParlorNotSigning, eval_time: 2m, exp_alerts: [] }
      - alertname: ParlorNotSigning
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, instance: "n", check: signing }
            exp_annotations: { summary: "n is a validator, and is not signing." }

  - interval: 1m
    input_series:
      - { series: 'parlor_height{instance="n"}', values: 0+60x20 }
      - { series: 'parlor_syncing{instance="n"}', values: 0x20 }
      - { series: 'parlor_missed_blocks_total{instance="n",validator="west"}', values: 0x5 60+60x14 }
      - { series: 'parlor_missed_blocks_total{instance="n",validator="east"}', values: 0+5x20 }
      - { series: 'parlor_height{instance="syncing"}', values: 0+60x20 }
      - { series: 'parlor_syncing{instance="syncing"}', values: 1x20 }
      - { series: 'parlor_missed_blocks_total{instance="syncing",validator="west"}', values: 0+60x20 }
    alert_rule_test:
      - { alertname: ParlorValidatorMissing, eval_time: 6m, exp_alerts: [] }
      - alertname: ParlorValidatorMissing
        eval_time: 12m
        exp_alerts:
          - exp_labels: { severity: warning, instance: "n", validator: west }
            exp_annotations: { summary: "Validator west is missing most blocks, as n sees them." }

  - interval: 1m
    input_series:
      - { series: 'parlor_check_failing{instance="n",check="double-votes"}', values: 0 1x59 }
      - { series: 'parlor_check_failing{instance="well",check="double-votes"}', values: 0x60 }
    alert_rule_test:
      - { alertname: ParlorDoubleVote, eval_time: 0m, exp_alerts: [] }
      - alertname: ParlorDoubleVote
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: critical, instance: "n", check: double-votes }
            exp_annotations: { summary: "n has seen a validator vote twice." }

  - interval: 1m
    input_series:
      - { series: 'parlor_bad_shares_total{instance="n",validator="west"}', values: 0x4 1x30 }
      - { series: 'parlor_bad_shares_total{instance="n",validator="east"}', values: 0x35 }
    alert_rule_test:
      - { alertname: ParlorBadShares, eval_time: 25m, exp_alerts: [] }
      - alertname: ParlorBadShares
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: warning, instance: "n", validator: west }
            exp_annotations: { summary: "Validator west has sent n a bad share of a seed." }

  - interval: 1m
    input_series:
      - { series: 'parlor_check_failing{instance="n",check="clock"}', values: 0 1x59 }
      - { series: 'parlor_check_failing{instance="well",check="clock"}', values: 0x60 }
    alert_rule_test:
      - { alertname: ParlorClockWrong, eval_time: 2m, exp_alerts: [] }
      - alertname: ParlorClockWrong
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: warning, instance: "n", check: clock }
            exp_annotations: { summary: "The clock of n is wrong." }

  - interval: 1m
    input_series:
      - { series: 'parlor_check_failing{instance="n",check="index"}', values: 0 1x59 }
      - { series: 'parlor_check_failing{instance="well",check="index"}', values: 0x60 }
    alert_rule_test:
      - { alertname: ParlorIndexBehind, eval_time: 10m, exp_alerts: [] }
      - alertname: ParlorIndexBehind
        eval_time: 11m
        exp_alerts:
          - exp_labels: { severity: warning, instance: "n", check: index }
            exp_annotations: { summary: "The index of n is behind the chain." }

  - interval: 1m
    input_series:
      - { series: 'parlor_check_failing{instance="n",check="disk"}', values: 0 1x59 }
      - { series: 'parlor_check_failing{instance="well",check="disk"}', values: 0x60 }
    alert_rule_test:
      - { alertname: ParlorDiskNearlyFull, eval_time: 2m, exp_alerts: [] }
      - alertname: ParlorDiskNearlyFull
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, instance: "n", check: disk }
            exp_annotations: { summary: "The disk of n is nearly full." }

  - interval: 1m
    input_series:
      - { series: 'parlor_disk_free_bytes{instance="n"}', values: 10000000000-5000000x90 }
      - { series: 'parlor_disk_free_bytes{instance="well"}', values: 10000000000-150000x90 }
    alert_rule_test:
      - { alertname: ParlorDiskFilling, eval_time: 50m, exp_alerts: [] }
      - alertname: ParlorDiskFilling
        eval_time: 70m
        exp_alerts:
          - exp_labels: { severity: warning, instance: "n" }
            exp_annotations: { summary: "At this rate, the disk of n will be full within three days." }

  - interval: 1m
    input_series:
      - { series: 'parlor_check_failing{instance="n",check="upgrade"}', values: 0 1x59 }
      - { series: 'parlor_check_failing{instance="well",check="upgrade"}', values: 0x60 }
    alert_rule_test:
      - { alertname: ParlorUpgradeDue, eval_time: 0m, exp_alerts: [] }
      - alertname: ParlorUpgradeDue
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: warning, instance: "n", check: upgrade }
            exp_annotations: { summary: "n will stop for new rules within a day." }

  - interval: 1m
    input_series:
      - { series: 'parlor_check_failing{instance="n",check="halt"}', values: 0 1x59 }
      - { series: 'parlor_check_failing{instance="well",check="halt"}', values: 0x60 }
    alert_rule_test:
      - { alertname: ParlorHaltDue, eval_time: 0m, exp_alerts: [] }
      - alertname: ParlorHaltDue
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: warning, instance: "n", check: halt }
            exp_annotations: { summary: "n will reach its halt height within a day." }

  - interval: 1m
    input_series:
      - { series: 'parlor_rules_panics_total{instance="n"}', values: 0x4 1x90 }
      - { series: 'parlor_rules_panics_total{instance="well"}', values: 0x95 }
    alert_rule_test:
      - { alertname: ParlorRulesPanic, eval_time: 70m, exp_alerts: [] }
      - alertname: ParlorRulesPanic
        eval_time: 5m
        exp_alerts:
          - exp_labels: { severity: warning, instance: "n" }
            exp_annotations: { summary: "n has met a fault in Parlor's rules. Its log has the place; please report it." }

  - interval: 1m
    input_series:
      - { series: 'parlor_check_failing{instance="n",check="snapshots"}', values: 0 1x59 }
      - { series: 'parlor_check_failing{instance="well",check="snapshots"}', values: 0x60 }
    alert_rule_test:
      - { alertname: ParlorSnapshotFailed, eval_time: 0m, exp_alerts: [] }
      - alertname: ParlorSnapshotFailed
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: warning, instance: "n", check: snapshots }
            exp_annotations: { summary: "n could not write a scheduled snapshot." }
