# Watches one node on this machine: prometheus --config.file prometheus.yml --web.listen-address 127.0.0.1:9090
global:
  scrape_interval: 15s
  evaluation_interval: 15s
rule_files: [alerts.yml]
scrape_configs:
  - job_name: parlor
    static_configs:
      # Each node's JSON-RPC address, or its metrics.listen.
      - targets: ["127.0.0.1:8545"]
