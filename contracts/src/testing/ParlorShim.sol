// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {PARLOR_CHEATS, parlorFrameCommand} from "./ParlorCheats.sol";

/// @title Stands in for the precompile, by passing each frame to `parlor frame`
/// @dev The gateway calls it with STATICCALL, so it can keep no state.
contract ParlorShim {
    fallback() external {
        string[] memory command = parlorFrameCommand(1);
        command[2] = PARLOR_CHEATS.toString(msg.data);
        // Forge's own error must not pass for a reply. Returning makes the gateway say PrecompileMissing().
        try PARLOR_CHEATS.ffi(command) returns (bytes memory reply) {
            if (reply.length == 0) return;
            assembly ("memory-safe") {
                revert(add(reply, 32), mload(reply))
            }
        } catch {}
    }
}
