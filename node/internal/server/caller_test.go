package server

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// Anyone can point a name of theirs at the node, and a page from that name then has the node's origin.
func TestAPageIsTheNodesOwnOnlyUnderANameThatItWasGiven(t *testing.T) {
	s := &Server{config: Config{Hosts: []string{"*", "RPC.example.org"}, Origins: []string{"*", "https://app.example.org"}}}
	for host, direct := range map[string]bool{
		"localhost:8545": true, "192.0.2.7": true, "[2001:db8::1]:8545": true, "rpc.example.org:8545": true, "app.example.org": true,
		"other.example.org": false, "localhost.example.org:8545": false, "*": false,
	} {
		r := httptest.NewRequestWithContext(t.Context(), http.MethodPost, "/", nil)
		r.Host = host
		assert.True(t, strings.HasSuffix(s.peerName(r), " true"), "a program may use the name %s", host)
		r.Header.Set("Origin", "https://"+host)
		assert.Equal(t, direct, strings.HasSuffix(s.peerName(r), " true"), host)
	}
}
