#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "cursus/core/digest.hpp"
#include "cursus/core/seat.hpp"
#include "cursus/core/time.hpp"

namespace cursus::store {

enum class EntryId : std::int64_t {};
enum class TurnId : std::int64_t {};

/// What never changes in a campaign.
struct CampaignFacts {
  std::string id;
  std::string name;
  std::string rules;
  std::string pack;  ///< the hash of its rule pack
  std::optional<std::uint64_t> seed;
};

struct Turn {
  TurnId id{};
  std::string name;
  int attempt = 1;
  Secret secret{};
  Secret hidden_secret{};
};

struct ClosedTurn {
  Turn turn;
  EntryId last_entry{};
  std::string next;
};

/// The entry that starts a campaign, or one that ends a turn.
struct Milestone {
  EntryId entry{};
  std::string state_hash;
  TurnId turn{};
  std::string ends;  ///< that turn's name; empty for the start
  std::string hash;
};

/// A campaign, and where it stands.
struct Head {
  CampaignFacts campaign;
  Turn turn;
  std::optional<EntryId> entry;  ///< nothing until the start has been written
  std::string hash;
  std::string state_hash;
};

/// One change: its journal entry and the snapshot that it leads to.
struct Entry {
  TurnId turn{};
  std::string hash;
  std::string body;
  std::string state_hash;
  std::string state;
};

/// Whom a token stands for.
struct Holder {
  std::string campaign;
  Seat seat;
  int partner = 0;  ///< which of those who share the seat; 0 for its first holder
};

struct Player {
  Seat seat;
  std::string address;  ///< empty if there is none
  int generation = 1;
  std::string name;  ///< empty if it was not given
  bool taken = false;
  int partner = 0;  ///< as in Holder
};

/// One revision of a seat's orders.
struct Sheet {
  Seat seat;
  int revision = 0;
  bool sent = false;  ///< false if nothing of the text stood
  Time received_at;
  std::string form;
  std::string text;
  std::string receipt;
};

}  // namespace cursus::store
