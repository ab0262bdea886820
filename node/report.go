package node

import (
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/parlor-chain/parlor/node/internal/monitor"
)

// report serves /health and /metrics. Strangers are not shown the metrics.
func (n *Node) report(m monitor.Monitor, settings Settings) error {
	health, metrics := m.Health(), m.Metrics()
	n.server.Handle("/health", health)
	if settings.HTTP.Public {
		n.server.Handle("/metrics", http.NotFoundHandler())
	} else {
		n.server.Handle("/metrics", metrics)
	}
	if settings.Metrics.Listen == "" {
		return nil
	}
	listener, err := net.Listen("tcp", settings.Metrics.Listen)
	if err != nil {
		return fmt.Errorf("metrics.listen: %w", err)
	}
	pages := http.NewServeMux()
	pages.Handle("/health", health)
	pages.Handle("/metrics", metrics)
	server := &http.Server{Handler: pages, ReadHeaderTimeout: 10 * time.Second}
	go server.Serve(listener) //nolint:errcheck // It ends only when it is closed.
	n.onClose(server.Close)
	return nil
}
