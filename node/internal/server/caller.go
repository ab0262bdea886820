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
	// one whose origin or host name is let in only by "*", or one that calls through a wallet.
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
	direct := origin == "" || names(s.config.Origins, origin) || err == nil && strings.EqualFold(parsed.Host, r.Host) && s.isOwn(parsed.Hostname())
	return fmt.Sprintf("%s %s %t", r.RemoteAddr, s.clients.identify(r), direct)
}

// isOwn is false of a name that a stranger could have pointed at the server.
func (s *Server) isOwn(host string) bool {
	_, err := netip.ParseAddr(host)
	return err == nil || strings.EqualFold(host, "localhost") || names(s.config.Hosts, host)
}

// names reports whether a list has an entry for the value itself.
func names(list []string, value string) bool {
	return value != "*" && slices.ContainsFunc(list, func(named string) bool { return strings.EqualFold(named, value) })
}
