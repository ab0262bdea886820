package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"time"

	"github.com/ethereum/go-ethereum/rpc"
	"github.com/gorilla/websocket"
)

const (
	// writeTimeout is how long a client may read nothing.
	writeTimeout = 10 * time.Second
	pingInterval = 30 * time.Second

	parseError = `{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"parse error: a message must be one whole JSON value"}}`
)

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request, methods *rpc.Server) {
	defer s.sockets.Add(-1)
	if s.sockets.Add(1) > maxSockets {
		http.Error(w, fmt.Sprintf("this node serves at most %d WebSockets", maxSockets), http.StatusServiceUnavailable)
		return
	}
	client := s.clients.identify(r)
	defer s.clients.countSocket(client, -1)
	if !s.clients.countSocket(client, 1) {
		http.Error(w, fmt.Sprintf("a client may have at most %d WebSockets", publicSocketsPerClient), http.StatusTooManyRequests)
		return
	}
	// route has checked the origin.
	conn, err := (&websocket.Upgrader{CheckOrigin: func(*http.Request) bool { return true }}).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered.
	}
	conn.SetReadLimit(int64(s.config.limits().requestBytes))
	socket := &socket{conn: conn, peer: s.peerName(r), signatures: s.signatures, queued: make(chan struct{}, 1)}
	socket.charge = func(request []byte) []byte { return s.clients.charge(client, request) }
	done := make(chan struct{})
	defer close(done)
	go socket.flush(done)
	methods.ServeCodec(rpc.NewCodec(socket), 0)
}

// socket is a WebSocket whose writes never wait. go-ethereum's subscriptions
// pass a slow reader's delay all the way back to the block being committed.
type socket struct {
	conn       *websocket.Conn
	peer       string
	unread     bytes.Reader
	signatures signatures
	charge     func(request []byte) (refusal []byte)

	mu      sync.Mutex
	outbox  [][]byte
	backlog int
	queued  chan struct{}
}

func (s *socket) Read(p []byte) (int, error) {
	for s.unread.Len() == 0 {
		_, message, err := s.conn.ReadMessage()
		if err != nil {
			return 0, err
		}
		// Half a value would let the next message add to it, past the size limit.
		if !json.Valid(message) {
			message = nil
		}
		refusal := s.charge(message)
		if refusal == nil && message == nil {
			refusal = []byte(parseError)
		}
		if refusal == nil {
			s.unread.Reset(append(s.signatures.prepare(message), '\n'))
		} else if _, err := s.Write(refusal); err != nil {
			return 0, err
		}
	}
	return s.unread.Read(p)
}

// Write queues one whole message.
func (s *socket) Write(message []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.backlog > maxBacklog {
		return 0, errors.Join(errors.New("the client reads too slowly"), s.Close())
	}
	s.outbox = append(s.outbox, bytes.Clone(message))
	s.backlog += len(message)
	select {
	case s.queued <- struct{}{}:
	default:
	}
	return len(message), nil
}

func (s *socket) flush(done <-chan struct{}) {
	defer s.Close() //nolint:errcheck // Nobody is left to tell.
	ping := time.NewTicker(pingInterval)
	defer ping.Stop()
	for err := error(nil); err == nil; {
		select {
		case <-done:
			return
		case <-ping.C:
			err = s.conn.WriteControl(websocket.PingMessage, nil, time.Now().Add(writeTimeout))
		case <-s.queued:
			err = s.sendOutbox()
		}
	}
}

func (s *socket) sendOutbox() error {
	s.mu.Lock()
	messages := s.outbox
	s.outbox = nil
	s.mu.Unlock()
	for _, message := range messages {
		if err := s.conn.SetWriteDeadline(time.Now().Add(writeTimeout)); err != nil {
			return err
		}
		if err := s.conn.WriteMessage(websocket.TextMessage, message); err != nil {
			return err
		}
		s.mu.Lock()
		s.backlog -= len(message)
		s.mu.Unlock()
	}
	return nil
}

func (s *socket) Close() error { return s.conn.Close() }

// SetWriteDeadline implements rpc.Conn; flush keeps its own.
func (s *socket) SetWriteDeadline(time.Time) error { return nil }

// RemoteAddr implements rpc.ConnRemoteAddr.
func (s *socket) RemoteAddr() string { return s.peer }
