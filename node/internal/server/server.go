// Package server serves JSON-RPC over HTTP and WebSocket on one port, within limits.
package server

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	gethnode "github.com/ethereum/go-ethereum/node"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/gorilla/websocket"
	"golang.org/x/net/netutil"
)

// Config says where to listen, and who may call from a browser.
type Config struct {
	Host string // loopback if empty
	Port int    // any free one if 0
	// Origins lists the web origins allowed besides the server's own and extensions'; "*" is any.
	Origins []string
	// Hosts lists the names allowed in a Host header besides localhost and IP
	// addresses; "*" is any. The check stops DNS rebinding.
	Hosts []string
	// Public is nil unless the server is open to all.
	Public *Public
}

// Server is a listening port.
type Server struct {
	config   Config
	listener net.Listener
	http     *http.Server
	pages    *http.ServeMux
	clients  *clients
	sockets  atomic.Int32
	closing  sync.Once

	trusted, extensions *rpc.Server
	signatures          signatures
}

// Listen takes the port, and answers nothing until Serve.
func Listen(config Config) (*Server, error) {
	address := net.JoinHostPort(cmp.Or(config.Host, "127.0.0.1"), strconv.Itoa(config.Port))
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("%s is already in use: stop what listens there, or choose another port", address)
	}
	if err != nil {
		return nil, err
	}
	s := &Server{
		config: config, listener: netutil.LimitListener(listener, maxConnections), pages: http.NewServeMux(), clients: newClients(config.Public),
		trusted: config.newRPC(), extensions: config.newRPC(), signatures: signatures{},
	}
	s.pages.HandleFunc("/{$}", s.route)
	s.pages.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, "nothing is served at this path; JSON-RPC is at /", http.StatusNotFound)
	})
	return s, nil
}

func (c Config) newRPC() *rpc.Server {
	methods := rpc.NewServer()
	methods.SetBatchLimits(c.limits().batchItems, maxBatchResponse)
	methods.SetHTTPBodyLimit(c.limits().requestBytes)
	return methods
}

// URL is where the server answers.
func (s *Server) URL() string { return "http://" + s.listener.Addr().String() }

// Attach connects to the server with no network.
func (s *Server) Attach() *rpc.Client { return rpc.DialInProc(s.trusted) }

// Handle serves a page beside JSON-RPC.
func (s *Server) Handle(path string, page http.Handler) { s.pages.Handle(path, page) }

// Serve starts answering. A later API's method replaces an earlier one's.
// Controls are kept from the extensions that Origins does not list, since a
// wallet passes on the calls of any web page.
func (s *Server) Serve(apis, controls []rpc.API) error {
	apis = append(slices.Clip(apis), rpc.API{Namespace: "rpc", Service: refuser{}})
	for _, api := range apis {
		if err := s.extensions.RegisterName(api.Namespace, api.Service); err != nil {
			return err
		}
	}
	for _, api := range slices.Concat(apis, controls) {
		if err := s.trusted.RegisterName(api.Namespace, api.Service); err != nil {
			return err
		}
		s.signatures.add(api)
	}
	hosts := append([]string{"localhost"}, s.config.Hosts...)
	s.http = &http.Server{
		Handler:           gethnode.NewHTTPHandlerStack(s.pages, slices.Concat(s.config.Origins, extensionOrigins), hosts, nil, true),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      s.config.limits().writeTimeout,
		IdleTimeout:       2 * time.Minute,
	}
	go s.http.Serve(s.listener) //nolint:errcheck // It ends only when Close is called.
	return nil
}

func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	methods := s.methodsFor(r)
	if methods != nil && websocket.IsWebSocketUpgrade(r) {
		s.serveSocket(w, r, methods)
		return
	}
	body, refusal := s.read(w, r)
	if refusal != nil {
		http.Error(w, refusal.Cause, refusal.Status)
		return
	}
	if refusal := s.clients.charge(s.clients.identify(r), body); refusal != nil {
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Retry-After", "1")
		w.WriteHeader(http.StatusTooManyRequests)
		_, _ = w.Write(refusal) // A client that has gone needs no answer.
		return
	}
	r.Body = io.NopCloser(bytes.NewReader(s.signatures.prepare(body)))
	r.RemoteAddr = s.peerName(r)
	methods.ServeHTTP(w, r)
}

// Refusal is why a request was not let in.
type Refusal struct {
	Status int
	Cause  string
}

// Admit reads a page's request as it would one of JSON-RPC, and counts it as a call.
func (s *Server) Admit(w http.ResponseWriter, r *http.Request) ([]byte, *Refusal) {
	body, refusal := s.read(w, r)
	if refusal == nil && s.clients != nil && !s.clients.allow(s.clients.identify(r), 1) {
		w.Header().Set("Retry-After", "1")
		refusal = &Refusal{http.StatusTooManyRequests, s.clients.tooMany()}
	}
	return body, refusal
}

func (s *Server) read(w http.ResponseWriter, r *http.Request) ([]byte, *Refusal) {
	if s.methodsFor(r) == nil {
		return nil, &Refusal{http.StatusForbidden, "this node does not allow calls from that web origin: see --http.corsdomain"}
	}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, int64(s.config.limits().requestBytes)))
	if err != nil {
		return nil, &Refusal{http.StatusRequestEntityTooLarge, fmt.Sprintf("a request is at most %d bytes: %v", s.config.limits().requestBytes, err)}
	}
	return body, nil
}

// Close stops listening and closes every connection. Further calls do nothing.
func (s *Server) Close() (err error) {
	s.closing.Do(func() {
		s.trusted.Stop()
		s.extensions.Stop()
		if s.http == nil {
			err = s.listener.Close()
		} else {
			err = s.http.Close()
		}
	})
	return err
}
