package testnet

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"sync"
)

// reserved keeps its sockets from the garbage collector, which would close them.
var reserved sync.Map

// Reserve keeps FreePorts, in any process, from finding a port until this process ends,
// and reports whether nobody had done so. A node leaves its port free until it starts,
// and whenever it is down, so the mark is a hold on the UDP port of the same number.
func Reserve(port int) bool {
	mark, err := net.ListenPacket("udp", fmt.Sprint("127.0.0.1:", port))
	if err == nil {
		reserved.Store(port, mark)
	}
	return err == nil
}

// FreePorts reserves loopback ports that are free now. They lie below the range
// that systems give to outgoing connections, or one node's dialling could take
// the port of another that is restarting.
func FreePorts(count int) ([]int, error) {
	const lowest, span, tries = 20_000, 12_000, 10_000
	var ports []int
	for try := 0; try < tries && len(ports) < count; try++ {
		port := lowest + rand.IntN(span)
		if !Reserve(port) {
			continue
		}
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil && listener.Close() == nil {
			ports = append(ports, port)
		}
	}
	if len(ports) < count {
		return nil, errors.New("there are not enough free ports on 127.0.0.1")
	}
	return ports, nil
}
