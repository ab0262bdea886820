package testnet

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
)

// FreePorts finds loopback ports that are free now. They lie below the range
// that systems give to outgoing connections, or one node's dialling could take
// the port of another that is restarting.
func FreePorts(count int) ([]int, error) {
	const lowest, span, tries = 20_000, 12_000, 10_000
	var ports []int
	for try := 0; try < tries && len(ports) < count; try++ {
		port := lowest + rand.IntN(span)
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil {
			// Held until the end, so that it is not found twice.
			defer listener.Close() //nolint:errcheck // Nothing was written.
			ports = append(ports, port)
		}
	}
	if len(ports) < count {
		return nil, errors.New("there are not enough free ports on 127.0.0.1")
	}
	return ports, nil
}
