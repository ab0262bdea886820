// SPDX-License-Identifier: MIT
pragma solidity ^0.8.24;

import {Accounts, SCOPE_FULL} from "../src/Accounts.sol";
import {IApps} from "../src/IApps.sol";
import {Games} from "../src/Moves.sol";
import {Payments} from "../src/examples/Payments.sol";
import {Tournament} from "../src/examples/Tournament.sol";
import {Reenterer, Refuser} from "./Base.sol";
import {TournamentBase} from "./TournamentBase.sol";

contract TournamentEntryTest is TournamentBase {
    function setUp() public {
        open(3);
    }

    function dropOut(address entrant) private {
        vm.prank(entrant);
        cup.dropOut();
    }

    function refuses(Tournament.Terms memory terms, bytes4 selector) private {
        try new Tournament(terms) {
            revert("the terms were taken");
        } catch (bytes memory reason) {
            vm.assertTrue(bytes4(reason) == selector);
        }
    }

    function test_BadTermsAreRefused() public {
        Tournament.Terms memory terms = usualTerms();
        terms.keepAlives = 255;
        refuses(terms, Tournament.UnlimitedKeepAlives.selector);
        terms.joinBlocks = 0;
        refuses(terms, Tournament.NoTimeToJoin.selector);
        terms.startBy = 0;
        refuses(terms, Tournament.TooLate.selector);
        uint8[4] memory sizes = [0, 1, 6, 64];
        for (uint256 i; i < sizes.length; i++) {
            terms.size = sizes[i];
            refuses(terms, Tournament.BadSize.selector);
        }
    }

    function test_AnEntryNeedsTheFeeAndAProvenAccount() public {
        vm.expectPartialRevert(Tournament.WrongFee.selector);
        cup.enter{value: FEE + 1}();
        vm.expectPartialRevert(Accounts.NotProven.selector);
        cup.enter{value: FEE}();
    }

    function test_NoAccountOrAddressEntersTwice() public {
        linkAccount(address(this), 0, SCOPE_FULL, 0);
        vm.expectRevert(Tournament.AlreadyEntered.selector);
        cup.enter{value: FEE}();
        linkAccount(players[0].addr, 9, SCOPE_FULL, 0);
        vm.expectRevert(Tournament.AlreadyEntered.selector);
        enter(players[0].addr);
    }

    function test_ItStartsOnceAndOnlyWhenFull() public {
        vm.expectPartialRevert(Tournament.NotFull.selector);
        cup.start();
        enter(players[3].addr);
        vm.expectRevert(Tournament.Full.selector);
        cup.enter{value: FEE}();
        advanceTo(START_BY);
        cup.start();
        vm.expectRevert(Tournament.AlreadyStarted.selector);
        cup.start();
        vm.expectRevert(Tournament.AlreadyStarted.selector);
        dropOut(players[0].addr);
    }

    function test_DroppingOutFreesThePlace() public {
        dropOut(players[0].addr);
        vm.expectRevert(Tournament.NotEntered.selector);
        dropOut(players[0].addr);
        enter(players[0].addr);
        vm.assertEq(cup.entrants(0), players[2].addr);
        vm.assertEq(cup.entrants(2), players[0].addr);
        vm.assertEq(cup.owed(players[0].addr), FEE);
    }

    function test_OneThatNeverFillsRefundsEverybody() public {
        advanceTo(START_BY + 1);
        vm.expectPartialRevert(Tournament.TooLate.selector);
        enter(players[3].addr);
        vm.expectPartialRevert(Tournament.TooLate.selector);
        cup.start();
        for (uint256 i; i < 3; i++) {
            dropOut(players[i].addr);
            withdraw(players[i].addr, players[i].addr);
            vm.assertEq(players[i].addr.balance, 100 ether);
        }
        vm.assertEq(address(cup).balance, 0);
    }

    function test_AGameThatCannotBeHostedStrandsNothing() public {
        Tournament.Terms memory terms = usualTerms();
        (terms.game, terms.size) = (Games.BATTLESHIP, 2);
        cup = new Tournament(terms);
        enter(players[0].addr);
        enter(players[1].addr);
        vm.expectPartialRevert(IApps.NotHostable.selector);
        cup.start();
        dropOut(players[0].addr);
        vm.assertEq(cup.owed(players[0].addr), FEE);
    }

    function test_ABadRecipientLosesAndGainsNothing() public {
        address entrant = players[0].addr;
        (address refuser, Reenterer reenterer) = (address(new Refuser()), new Reenterer());
        dropOut(entrant);
        vm.expectPartialRevert(Payments.RecipientRefused.selector);
        withdraw(entrant, refuser);
        vm.expectPartialRevert(Payments.ReservedRecipient.selector);
        withdraw(entrant, address(0x0900));
        withdraw(entrant, entrant);
        vm.assertEq(entrant.balance, 100 ether);
        vm.expectRevert(Payments.NothingOwed.selector);
        withdraw(entrant, entrant);

        linkAccount(address(reenterer), 0, SCOPE_FULL, 0);
        vm.deal(address(reenterer), FEE);
        enter(address(reenterer));
        dropOut(address(reenterer));
        withdraw(address(reenterer), address(reenterer));
        vm.assertEq(address(reenterer).balance, FEE);
        vm.assertTrue(!reenterer.paidTwice());
    }
}
