package main

import (
	"os"
	"runtime/debug"
)

// keepLessGarbage collects sooner than Go would, unless GOGC says otherwise. Most
// of a node's heap is caches, which the default would let garbage double.
func keepLessGarbage() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
}
