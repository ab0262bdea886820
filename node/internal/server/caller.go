package server

import (
	"context"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/ethereum/go-ethereum/rpc"
)

// Caller is who makes a call, for a method with limits of its own.
type Caller struct {
	// Client is the address that the server's own limits count against.
	Client netip.Addr
	// Direct is false if any web page could be behind the call, using its visitor's address:
	// one whose origin is let in only by "*", or one that calls through a wallet.
	Direct bool
}

// CallerOf is the caller of the method that was given ctx.
func CallerOf(ctx context.Context) Caller {
	parts := strings.Split(rpc.PeerInfoFromContext(ctx).RemoteAddr, " ")
	if len(parts) != 3 {
		return Caller{}
	}
	client, err := netip.ParseAddr(parts[1])
	return Caller{Client: client, Direct: err == nil && parts[2] == "true"}
}

// peerName is a request's remote address and then its Caller. That string is all
// that go-ethereum passes from a WebSocket to the methods that it calls.
func (s *Server) peerName(r *http.Request) string {
	origin := r.Header.Get("Origin")
	parsed, err := url.Parse(origin)
	direct := origin == "" || err == nil && strings.EqualFold(parsed.Host, r.Host) ||
		slices.ContainsFunc(s.config.Origins, func(named string) bool { return strings.EqualFold(named, origin) })
	return fmt.Sprintf("%s %s %t", r.RemoteAddr, s.clients.identify(r), direct)
}
