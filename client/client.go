// Package client talks to a Parlor node over JSON-RPC. A Client reads the chain
// and follows games; a Player signs and sends for one ZBC account.
//
// An error that the node answered with is an *api.Error. If there was no
// answer, the error wraps ErrUnreachable.
package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/ethclient"
	"github.com/ethereum/go-ethereum/rpc"

	"github.com/parlor-chain/parlor/internal/base/wait"
)

// callTimeout bounds one request, so that a node that hangs is reported.
const callTimeout = 30 * time.Second

// Client is a connection to one node. It is safe for concurrent use.
type Client struct {
	url     *url.URL
	rpc     *rpc.Client
	network common.Hash
	sockets sockets
	heads   heads
}

// Dial connects to the node at an http, https, ws or wss URL, or at host:port,
// and checks that it is a Parlor node.
func Dial(ctx context.Context, address string) (*Client, error) {
	endpoint, err := ParseEndpoint(address)
	if err != nil {
		return nil, err
	}
	c := &Client{url: endpoint}
	if c.rpc, err = c.connect(ctx, endpoint); err != nil {
		return nil, err
	}
	info, err := c.ChainInfo(ctx)
	if hasCode(err, codeNoSuchMethod) {
		err = fmt.Errorf("the node at %s is not a Parlor node: it has no zbc_ methods", c.origin())
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	c.network = info.NetworkID
	return c, nil
}

// ParseEndpoint reads an address as Dial does.
func ParseEndpoint(address string) (*url.URL, error) {
	address = strings.TrimSpace(address)
	if !strings.Contains(address, "://") {
		address = "http://" + address
	}
	endpoint, err := url.Parse(address)
	if err != nil || endpoint.Host == "" || socketSchemes[endpoint.Scheme] == "" {
		return nil, errors.New("a node's URL starts with http://, https://, ws:// or wss:// and names a host")
	}
	return endpoint, nil
}

// socketSchemes gives the WebSocket scheme that shares a port with each scheme.
var socketSchemes = map[string]string{"http": "ws", "https": "wss", "ws": "ws", "wss": "wss"}

// httpClient keeps more than the default two connections to a node, so that
// games played side by side do not open one for every request.
var httpClient = &http.Client{
	Transport: patient{&http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: 64, IdleConnTimeout: time.Minute}},
}

func (c *Client) connect(ctx context.Context, endpoint *url.URL) (*rpc.Client, error) {
	bounded, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	connection, err := rpc.DialOptions(bounded, endpoint.String(), rpc.WithHTTPClient(httpClient))
	return connection, c.explain(ctx, err)
}

// Close ends the connection.
func (c *Client) Close() { c.rpc.Close() }

// Eth is go-ethereum's client for the eth_ methods, on the same connection.
func (c *Client) Eth() *ethclient.Client { return ethclient.NewClient(c.rpc) }

// NetworkID is the network that the node was on when it was dialled. A Player
// signs for no other.
func (c *Client) NetworkID() common.Hash { return c.network }

// origin names the node without the password or token that its URL may hold.
func (c *Client) origin() string { return c.url.Scheme + "://" + c.url.Host }

func call[T any](ctx context.Context, c *Client, method string, args ...any) (T, error) {
	var result T
	err := c.request(ctx, func(ctx context.Context) error { return c.rpc.CallContext(ctx, &result, method, args...) })
	return result, err
}

// poll calls check, at once and then at growing intervals, until it is done.
func poll(ctx context.Context, check func() (done bool, err error)) error {
	const shortest, longest = 5 * time.Millisecond, 250 * time.Millisecond
	for pause := shortest; ; pause = min(pause*3/2, longest) {
		if done, err := check(); done || err != nil {
			return err
		}
		if err := wait.Sleep(ctx, pause); err != nil {
			return err
		}
	}
}
