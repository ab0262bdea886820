package health

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// TokenHeader carries the token of a node's folder. With it a public node shows
// every check, and any other node refuses, so an answer is known to be that folder's.
const TokenHeader = "Parlor-Token"

const (
	patience  = 10 * time.Second
	maxReport = 1 << 20
)

// Ask fetches the report of the node at an http, https, ws or wss URL. The token may be empty.
// An error never repeats the URL, which may hold a password.
func Ask(ctx context.Context, node *url.URL, token string) (Report, error) {
	page := node.JoinPath("health")
	page.Scheme = strings.Replace(page.Scheme, "ws", "http", 1)
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, page.String(), nil)
	if err != nil {
		return Report{}, plain(err)
	}
	asker := http.Client{Timeout: patience}
	if token != "" {
		request.Header.Set(TokenHeader, token)
		asker.Transport = &http.Transport{DisableKeepAlives: true} // and no proxy
	}
	response, err := asker.Do(request)
	if err != nil {
		return Report{}, plain(err)
	}
	defer func() { _ = response.Body.Close() }()
	if code := response.StatusCode; code != http.StatusOK && code != http.StatusServiceUnavailable {
		return Report{}, fmt.Errorf("/health answers %d %s", code, http.StatusText(code))
	}
	var report Report
	if err := json.NewDecoder(io.LimitReader(response.Body, maxReport)).Decode(&report); err != nil || report.Status == "" {
		return Report{}, fmt.Errorf("/health answers %d, but not as a Parlor node does", response.StatusCode)
	}
	return report, nil
}

func plain(err error) error {
	failure, ok := errors.AsType[*url.Error](err)
	switch {
	case !ok:
		return err
	case failure.Timeout():
		return fmt.Errorf("no answer came in %s", patience)
	}
	return failure.Err
}

// Unanswered is the Status of a node from which Ask got no report.
const Unanswered = "unanswered"

// NotAnswering is the finding about such a node.
func NotAnswering(address string, cause error) Check {
	return Process.Is(Bad, "not answering at %s: %v", address, cause)
}
