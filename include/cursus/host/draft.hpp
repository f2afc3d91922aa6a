#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>

#include "cursus/core/digest.hpp"
#include "cursus/core/game.hpp"
#include "cursus/store/records.hpp"

namespace cursus::host {

/// What a coordinator asks for.
struct NewCampaign {
  std::string name;
  Files pack;
  Setup setup;  ///< its options may include the calendar's, and "digest"
  std::map<Seat, std::string>
      players;  ///< the mail address of each faction, or the coordinator, that has one
  std::optional<std::uint64_t> seed;
  std::map<Seat, std::string> player_names;
  std::vector<Seat> bots;               ///< the factions that the bot plays
  bool solo = false;                    ///< one person tries it against bots, with no deadlines
  std::string zone = "UTC";             ///< unless the option "timezone" names another
  std::string visitor;                  ///< the network address that a solo game was asked for from, if any
  std::vector<store::Player> partners;  ///< those who share a seat with the player named above

  /// The first to be added to a seat is its player, and any other a partner.
  void add_person(const Seat& seat, const std::string& person, const std::string& address);
};

/// A campaign that has been checked and started, and is not stored yet.
struct Draft {
  NewCampaign asked;
  std::string rules;
  Secret hidden_secret{};
  std::shared_ptr<const Rules> parsed;  ///< the game may point into them
  Rules::Start start;
  /// The options that are the host's, which `asked` no longer has.
  std::map<std::string, std::string> calendar;
  std::string digest;
};

/// Needs no database, so that a refusal leaves nothing behind. Throws a Refusal that names the cause.
Draft draft_campaign(const RuleSet& rule_set, NewCampaign asked);

/// Throws a Refusal unless it has the shape name@domain, and nothing that could break a mail header.
void check_address(const std::string& address);

}  // namespace cursus::host
