package node

import (
	"crypto/rand"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/node/internal/monitor"
)

// report serves /health and /metrics. Strangers are not shown the metrics.
func (n *Node) report(m monitor.Monitor, settings Settings) error {
	m.Faucet = n.faucet
	if settings.Snapshot.Every.Duration != 0 {
		m.Snapshots = n.scheduled.check
	}
	token, metrics := rand.Text(), m.Metrics(n.scheduled.metrics()...)
	if err := n.recordRun(token); err != nil {
		return err
	}
	n.server.Handle("/health", m.Health(token, settings.HTTP.Public))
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
	pages.Handle("/health", m.Health(token, false))
	pages.Handle("/metrics", metrics)
	server := &http.Server{Handler: pages, ReadHeaderTimeout: 10 * time.Second}
	go server.Serve(listener) //nolint:errcheck // It ends only when it is closed.
	n.onClose(server.Close)
	return nil
}

// recordRun leaves word for parlor status of where the node answers, and later of why it stopped.
func (n *Node) recordRun(token string) error {
	folder, run := home.Home(n.core.Chain.Dir), home.Run{URL: n.URL(), Token: token}
	n.onClose(func() error {
		run.Stopped = &home.Stop{At: time.Now().UTC().Truncate(time.Second), Height: n.core.Chain.Head().Number.Uint64()}
		if cause := n.cause.Load(); cause != nil {
			run.Stopped.Cause = (*cause).Error()
		}
		_ = folder.SaveRun(run) // A full disk must not hide the cause that the caller is about to print.
		return nil
	})
	return folder.SaveRun(run)
}
