package consensus

import cmtconfig "github.com/cometbft/cometbft/config"

// configurePeers sets whom CometBFT lets in, and how fast it talks to them.
func (e *Engine) configurePeers(config *cmtconfig.P2PConfig) {
	config.ListenAddress = "tcp://" + e.config.Settings.P2P.Listen
	config.PexReactor, config.AddrBookStrict, config.AllowDuplicateIP = false, false, true
	config.MaxNumInboundPeers, config.UnconditionalPeerIDs = maxStrangers, e.trustedIDs()
	config.SendRate, config.RecvRate = 20<<20, 20<<20
	config.MaxPacketMsgPayloadSize = 16 << 10
}
