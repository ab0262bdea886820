package core

// Still does brief work while the head and the index stand still.
func (c *Core) Still(work func()) {
	c.moving.Lock()
	defer c.moving.Unlock()
	work()
}
