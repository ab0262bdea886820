package server

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/common/lru"
	"golang.org/x/time/rate"

	"github.com/parlor-chain/parlor/api"
)

// The limits of every server.
const (
	MaxRequestBytes  = 5 << 20
	MaxBatchItems    = 1000
	maxBatchResponse = 10 << 20
	maxConnections   = 4096
	maxSockets       = 512
	// maxBacklog is how many unread bytes a WebSocket may have before it is closed.
	maxBacklog = 16 << 20
)

// The tighter limits of a public server.
const (
	publicRequestBytes     = 512 << 10 // the largest transaction, in hex, with room to spare
	publicBatchItems       = 50
	publicSocketsPerClient = 8
	// clientsKept bounds the memory that many addresses can take.
	clientsKept = 1 << 16
)

// Public is how a server that is open to all tells clients apart and holds them back.
type Public struct {
	// Rate is the calls a second that one client may make, in bursts of up to
	// two seconds' worth and a batch.
	Rate int
	// BehindProxy names a client by the last address in X-Forwarded-For.
	BehindProxy bool
}

// limits is those that differ on a public server.
type limits struct {
	requestBytes, batchItems int
	writeTimeout             time.Duration // none at home, where dev_mine or a trace may take long
}

func (c Config) limits() limits {
	if c.Public != nil {
		return limits{publicRequestBytes, publicBatchItems, 30 * time.Second}
	}
	return limits{MaxRequestBytes, MaxBatchItems, 0}
}

// clients holds each client of a public server to its share. A nil one allows all.
type clients struct {
	Public
	mu      sync.Mutex
	calls   lru.BasicLRU[netip.Addr, *rate.Limiter]
	sockets map[netip.Addr]int
}

func newClients(public *Public) *clients {
	if public == nil {
		return nil
	}
	return &clients{Public: *public, calls: lru.NewBasicLRU[netip.Addr, *rate.Limiter](clientsKept), sockets: map[netip.Addr]int{}}
}

// identify gives a client's address. An IPv6 subscriber has a whole /64.
func (c *clients) identify(r *http.Request) netip.Addr {
	remote, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := remote.Addr()
	if c != nil && c.BehindProxy {
		hops := strings.Join(r.Header.Values("X-Forwarded-For"), ",")
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(hops[strings.LastIndex(hops, ",")+1:])); err == nil {
			address = forwarded
		}
	}
	if address = address.Unmap(); address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}

// charge counts a request's calls against its client. If that is over the
// rate, it returns the answer to send in place of serving them.
func (c *clients) charge(client netip.Addr, request []byte) (refusal []byte) {
	if c == nil {
		return nil
	}
	ids, batch := callIDs(request)
	if c.allow(client, len(ids)) {
		return nil
	}
	answers := make([]string, len(ids))
	for i, id := range ids {
		answers[i] = fmt.Sprintf(`{"jsonrpc":"2.0","id":%s,"error":{"code":%d,"message":"%s"}}`, id, api.CodeLimit, c.tooMany())
	}
	if batch {
		return []byte("[" + strings.Join(answers, ",") + "]")
	}
	return []byte(answers[0])
}

func (c *clients) allow(client netip.Addr, calls int) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	limiter, known := c.calls.Get(client)
	if !known {
		limiter = rate.NewLimiter(rate.Limit(c.Rate), 2*c.Rate+publicBatchItems)
		c.calls.Add(client, limiter)
	}
	return limiter.AllowN(time.Now(), calls)
}

func (c *clients) tooMany() string {
	return fmt.Sprintf("too many calls: this node takes %d a second from a client", c.Rate)
}

// callIDs lists the IDs in a request: at least one, and at most a batch's worth,
// since a longer batch is refused whole.
func callIDs(request []byte) (ids []json.RawMessage, batch bool) {
	var calls []json.RawMessage
	if batch = json.Unmarshal(request, &calls) == nil && len(calls) > 0; !batch {
		calls = []json.RawMessage{request}
	}
	for _, call := range calls[:min(len(calls), publicBatchItems)] {
		envelope := struct{ ID json.RawMessage }{json.RawMessage("null")}
		_ = json.Unmarshal(call, &envelope) // A call that cannot be read is still charged for.
		ids = append(ids, envelope.ID)
	}
	return ids, batch
}

// countSocket adds change to a client's open WebSockets, and reports whether
// they are within its share.
func (c *clients) countSocket(client netip.Addr, change int) bool {
	if c == nil {
		return true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	open := c.sockets[client] + change
	if c.sockets[client] = open; open == 0 {
		delete(c.sockets, client)
	}
	return open <= publicSocketsPerClient
}
