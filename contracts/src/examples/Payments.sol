// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

/// @title Sends coins that their owner has asked for
/// @dev The examples never pay unasked, so a recipient that refuses coins holds up nobody else, and its owner can
/// name another.
library Payments {
    error NothingOwed();
    /// @notice Coins sent to a system address would be lost. The gateway would credit them to the paying contract.
    error ReservedRecipient(address to);
    error RecipientRefused(address to);

    /// @dev The recipient may call back in, so clear the debt first.
    function send(address to, uint256 amount) internal {
        if (amount == 0) revert NothingOwed();
        if (uint160(to) < 0x10000) revert ReservedRecipient(to);
        (bool taken,) = to.call{value: amount}("");
        if (!taken) revert RecipientRefused(to);
    }
}
