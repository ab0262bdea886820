package pool

var Refill = (*Gate).refill
