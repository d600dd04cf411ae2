package server_test

import (
	"testing"

	"highlow/internal/testkit"
)

func TestMain(m *testing.M) { testkit.Main(m) }
