package network

import (
	"context"
	"io"
	"net"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
)

// cable carries connections between nodes, and can be cut.
type cable struct {
	mu    sync.Mutex
	whole context.Context
	cut   context.CancelFunc
}

func (c *cable) mend(t *testing.T) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.whole, c.cut = context.WithCancel(t.Context())
}

// to is a peer address that reaches a node through the cable.
func (c *cable) to(t *testing.T, n *node) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	id, address, _ := strings.Cut(n.peer(), "@")
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			go c.carry(near, address)
		}
	}()
	return id + "@" + listener.Addr().String()
}

func (c *cable) carry(near net.Conn, address string) {
	c.mu.Lock()
	ctx, hangUp := context.WithCancel(c.whole)
	c.mu.Unlock()
	defer hangUp()
	defer func() { _ = near.Close() }()
	far, err := new(net.Dialer).DialContext(ctx, "tcp", address)
	if err != nil {
		return
	}
	defer func() { _ = far.Close() }()
	for from, to := range map[net.Conn]net.Conn{near: far, far: near} {
		go func() {
			_, _ = io.Copy(to, from)
			hangUp()
		}()
	}
	<-ctx.Done()
}

// wire has four validators, from their next start, reach the other pair only
// through a cable.
func (all nodes) wire(t *testing.T) *cable {
	c := new(cable)
	c.mend(t)
	for i, n := range all {
		peers := []string{all[i^1].peer(), c.to(t, all[i^2]), c.to(t, all[i^3])}
		n.flags = append(n.flags, "--p2p.peers", strings.Join(peers, ","))
	}
	return c
}

// survivesPartition splits wired validators two and two, with a transfer on each side.
func (all nodes) survivesPartition(t *testing.T, c *cable) {
	c.cut()
	for _, n := range all {
		n.until("only its partner", func() bool { return n.metric("parlor_peers") == 1 })
	}
	left, right := all[0].submit(t, 0), all[3].submit(t, 1)
	all.standsStill(t)
	c.mend(t)
	left()
	right()
	all.agree()
}
