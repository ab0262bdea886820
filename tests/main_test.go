// Package tests drives the built parlor binary from outside, as its users do.
package tests

import (
	"testing"

	"github.com/parlor-chain/parlor/tests/internal/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }
