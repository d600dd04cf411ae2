package roster

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnePlayersWorkbooksKeepNobodyElseWaiting(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		shared := turns{slots: make(chan struct{}, 2)}
		endFirst, err := shared.take(t.Context(), 1)
		require.NoError(t, err)
		ctx, hangUp := context.WithCancel(t.Context())
		results := make(chan error, 3)
		ask := func(ctx context.Context, player int64) {
			_, err := shared.take(ctx, player)
			results <- err
		}
		go ask(ctx, 1)
		go ask(t.Context(), 1)
		synctest.Wait()
		require.Empty(t, results)
		_, err = shared.take(t.Context(), 2)
		require.NoError(t, err)

		go ask(ctx, 3)
		hangUp()
		require.ErrorIs(t, <-results, context.Canceled)
		require.ErrorIs(t, <-results, context.Canceled)
		endFirst()
		assert.NoError(t, <-results)
	})
}
