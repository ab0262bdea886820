package client

import (
	"net/http"
	"time"
)

// patient sends a request again when a public node says that it came too soon.
// Such a request was not served, so this is safe for any method.
type patient struct{ http.RoundTripper }

func (p patient) RoundTrip(request *http.Request) (*http.Response, error) {
	const pause, tries = time.Second / 2, 40
	for try := 1; ; try++ {
		response, err := p.RoundTripper.RoundTrip(request)
		if err != nil || response.StatusCode != http.StatusTooManyRequests || request.GetBody == nil || try == tries {
			return response, err
		}
		_ = response.Body.Close() // Nothing in it is needed.
		select {
		case <-request.Context().Done():
			return nil, request.Context().Err()
		case <-time.After(pause):
		}
		request = request.Clone(request.Context())
		if request.Body, err = request.GetBody(); err != nil {
			return nil, err
		}
	}
}
