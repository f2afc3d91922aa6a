#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "cursus/host/host.hpp"

// The bot in a campaign's seats. See docs/coordinator/bots.md.
namespace cursus::host {

inline constexpr int most_missed_turns = 99;

/// All of it is public.
struct BotRoster {
  bool available = false;  ///< the rule set has a bot
  bool solo = false;
  std::vector<Seat> seats;
  std::optional<int> stand_in_after;
  std::map<Seat, int> missed;  ///< turns in a row, counted while there is such a rule
};

struct BotChange {
  std::vector<Seat> give;
  std::vector<Seat> take_back;
  bool sets_stand_in = false;
  std::optional<int> stand_in_after;  ///< nothing for never
  std::string reason;
};

BotRoster bot_roster(Host& host, const Caller& caller);
Json roster_json(const BotRoster& roster);
/// Whatever it changes goes in the public log.
void change_bots(Host& host, const Caller& caller, const BotChange& change);
/// From "2" or "never". Throws a Refusal.
std::optional<int> missed_turns_in(std::string_view text);

/// `so_far`, and under it the bot's orders for whatever that leaves open. Nothing is stored or done.
std::string draft_orders(Host& host, const Caller& caller, const std::string& so_far);
/// Puts on the sheet the bot's sealed orders for whatever it leaves open, as one edit that can be undone.
Acknowledgement draft_onto_sheet(Host& host, const Caller& caller, const std::string& turn);

/// How many solo games this server keeps. At 0 it offers none.
int solo_limit(Host& host);
void set_solo_limit(Host& host, int games);
/// Founds a campaign with the bot in every other seat, and with no coordinator. Only the seat's token is
/// given out. `visitor` is a network address, which may have only a few such games.
Founded found_solo_game(Host& host, const RuleSet& rule_set, const Setup& setup, const Seat& seat,
                        const std::string& visitor = "");
bool is_solo_game(Host& host, const std::string& campaign);
void delete_solo_game(Host& host, const Caller& caller);
/// Resolves a solo game's turn. Naming one that is over changes nothing. Returns the turn being played.
std::string play_solo_turn(Host& host, const Caller& caller, std::string_view turn);

}  // namespace cursus::host
