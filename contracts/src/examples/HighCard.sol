// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {APPS, IApps} from "../IApps.sol";
import {Payments} from "./Payments.sol";

/// @title One deal of high card, from a deck that both players help to shuffle
/// @notice The dealer deploys it with a bond of two stakes. The first player gets the top card and the second the next.
/// The higher rank takes both stakes, aces high; equal ranks get their own back.
///
/// The dealer knows the result before it opens the cards, and the last player to reveal knows the order. So whoever
/// stalls pays as much as a loss would cost.
contract HighCard {
    enum Phase {
        Joining,
        DealerReveals,
        PlayersReveal,
        Opening,
        Over
    }

    error BadTerms();
    error WrongPhase(Phase phase);
    error WrongStake(uint256 stake);
    error AlreadyIn();
    error CopiedCommitment();
    error NotAwaited();
    error WrongSeed();
    error WrongDeck();
    error FalseHand(string failure);
    error NotTimedOut(uint256 deadline);

    event DeckPublished(bytes32[] initialDeck);
    event Entered(Phase phase, uint256 deadline);
    event Dealt(string first, string second);
    event Withdrawn(address indexed owner, address to, uint256 amount);

    bytes private constant RANKS = "23456789TJQKA";

    uint256 public immutable stake;
    /// @notice Blocks allowed for each phase.
    uint32 public immutable clock;
    bytes32 public immutable deckHash;

    Phase public phase;
    /// @notice The last block in which `timeOut` cannot be called.
    uint256 public deadline;
    /// @notice These lists have the dealer first, and then the players in order of joining.
    address[] public parties;
    bytes32[] public commitments;
    bytes32[] public seeds = new bytes32[](3);
    bool[3] public revealed;
    mapping(address owner => uint256) public owed;

    constructor(bytes32[] memory initialDeck, bytes32 commitment, uint32 clock_) payable {
        if (initialDeck.length != 52 || msg.value == 0 || msg.value % 2 != 0 || clock_ < 10) revert BadTerms();
        (stake, clock, deckHash) = (msg.value / 2, clock_, keccak256(abi.encodePacked(initialDeck)));
        parties.push(msg.sender);
        commitments.push(commitment);
        emit DeckPublished(initialDeck);
        enter(Phase.Joining);
    }

    /// @param commitment The keccak256 of 32 random bytes. Keep them for `reveal`.
    function join(bytes32 commitment) external payable {
        if (phase != Phase.Joining) revert WrongPhase(phase);
        if (msg.value != stake) revert WrongStake(stake);
        for (uint256 i; i < parties.length; i++) {
            if (parties[i] == msg.sender) revert AlreadyIn();
            if (commitments[i] == commitment) revert CopiedCommitment();
        }
        parties.push(msg.sender);
        commitments.push(commitment);
        if (parties.length == 3) enter(Phase.DealerReveals);
    }

    /// @notice The dealer goes first. It alone can tell from all the seeds who has won.
    function reveal(bytes32 seed) external {
        if (phase != Phase.DealerReveals && phase != Phase.PlayersReveal) revert WrongPhase(phase);
        uint256 party = phase == Phase.DealerReveals ? 0 : msg.sender == parties[1] ? 1 : 2;
        if (parties[party] != msg.sender || revealed[party]) revert NotAwaited();
        if (keccak256(abi.encodePacked(seed)) != commitments[party]) revert WrongSeed();
        (seeds[party], revealed[party]) = (seed, true);
        if (party == 0) enter(Phase.PlayersReveal);
        else if (revealed[1] && revealed[2]) enter(Phase.Opening);
    }

    /// @notice Shows the top two cards. `APPS.shuffleOrder` tells the dealer which of its openings they are.
    function open(bytes32[] calldata initialDeck, bytes calldata first, bytes calldata second) external {
        if (phase != Phase.Opening) revert WrongPhase(phase);
        if (keccak256(abi.encodePacked(initialDeck)) != deckHash) revert WrongDeck();
        // These refuse an opening of any other length, which could shift the places below.
        (, string memory firstCard) = APPS.openCard(first);
        (, string memory secondCard) = APPS.openCard(second);
        bytes memory placed = abi.encodePacked(uint8(1), first, uint8(2), second);
        IApps.ShuffleProof memory proof = APPS.verifyShuffle(
            IApps.ShuffleScheme.Parlor, initialDeck, commitments, seeds, 0, new bytes32[](0), placed
        );
        if (proof.verdict != IApps.Check.Holds) revert FalseHand(proof.failure);

        emit Dealt(firstCard, secondCard);
        (uint256 one, uint256 other) = (rankOf(firstCard), rankOf(secondCard));
        settle(one > other, other > one);
    }

    /// @notice Ends a game whose deadline has passed. Anyone may call it.
    function timeOut() external {
        if (phase == Phase.Over) revert WrongPhase(phase);
        if (block.number <= deadline) revert NotTimedOut(deadline);
        if (phase == Phase.Joining || phase == Phase.PlayersReveal) return settle(revealed[1], revealed[2]);
        // The dealer is late, so its bond pays both players as winners.
        (owed[parties[1]], owed[parties[2]]) = (2 * stake, 2 * stake);
        enter(Phase.Over);
    }

    /// @notice Sends what the caller is owed to `to`.
    function withdraw(address to) external {
        uint256 amount = owed[msg.sender];
        delete owed[msg.sender];
        emit Withdrawn(msg.sender, to, amount);
        Payments.send(to, amount);
    }

    /// @dev Returns the bond, and with no winner each stake.
    function settle(bool firstWins, bool secondWins) private {
        owed[parties[0]] = 2 * stake;
        if (firstWins || secondWins) {
            owed[parties[firstWins ? 1 : 2]] = 2 * stake;
        } else {
            for (uint256 i = 1; i < parties.length; i++) {
                owed[parties[i]] = stake;
            }
        }
        enter(Phase.Over);
    }

    function enter(Phase next) private {
        (phase, deadline) = (next, block.number + clock);
        emit Entered(next, deadline);
    }

    function rankOf(string memory card) private pure returns (uint256 rank) {
        while (RANKS[rank] != bytes(card)[0]) rank++;
    }
}
