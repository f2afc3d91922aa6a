#pragma once

#include "host/campaigns/campaign.hpp"

// Where the bots come in. A campaign that has none pays an indexed read or two.
namespace cursus::host {

/// The last step of a change: each bot writes its sheet and answers its prompts, until a person is needed.
/// That may move `campaign` on to another turn.
void let_bots_play(store::Writer& writer, Campaign& campaign, Time now);

/// Just before a turn is resolved: counts who has missed it, and lets the bot stand in where that is due.
/// A bot's acts may end the turn, and then there is nothing left to resolve.
void call_stand_ins(store::Writer& writer, Campaign& campaign, Time now);

/// The last step of founding. Throws a Refusal for a seat that the bot cannot take.
void seat_bots(store::Writer& writer, Campaign& campaign, const std::vector<Seat>& seats, Time now);

/// Throws a Refusal unless the game has such a faction, and a bot to play it.
void require_bot_for(const Game& game, const Seat& seat);

/// The bot's advice, sorted by when it acts.
struct Advice {
  std::vector<Reading> at_once;
  std::vector<Reading> sealed;
  bool is_a_sheet = false;

  [[nodiscard]] std::string sheet() const;
};

Advice advice_for(const Game& game, const Seat& seat);
/// The bot's orders that take nothing from the player's own: nothing that those use or spend.
std::vector<Reading> what_is_left_open(const Game& game, const Seat& seat, std::vector<Reading> own,
                                       const Advice& advice);
/// One to a line.
std::string sources_of(const std::vector<Reading>& orders);

}  // namespace cursus::host
