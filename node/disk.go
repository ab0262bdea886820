package node

import (
	"context"
	"fmt"
	"time"

	"github.com/parlor-chain/parlor/internal/base/wait"
	"github.com/parlor-chain/parlor/internal/network/health"
)

const diskInterval = 100 * time.Millisecond

// checkDisk fails if the disk that holds a folder, or will hold it, is nearly full.
func checkDisk(dir string) error {
	// If the size is not known, the databases will say whether the folder is unusable.
	if free, known := health.FreeBytes(dir); known && free < health.LeastFree {
		return fmt.Errorf("the disk that holds %s is full: it has %d MiB free, and a node needs %d MiB. Make room, and start the node again",
			dir, free>>20, health.LeastFree>>20)
	}
	return nil
}

// watchDisk stops the node while it can still stop in good order.
func (n *Node) watchDisk(ctx context.Context) error {
	return wait.Each(ctx, time.Tick(diskInterval), func() error { return checkDisk(n.core.Chain.Dir) })
}
