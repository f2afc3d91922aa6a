#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/map_campaign/model/state.hpp"

// All that the bot is told. Nothing else in this folder but the simulation is handed a State, and no field
// here can hold a rival's treasury, hand or roster.
namespace cursus::map_campaign::bot {

template <class Row>
class ByPlace {
 public:
  explicit ByPlace(const Pack& pack) : rows_(pack.places.size()) {}
  Row& operator[](PlaceId place) { return rows_[place.index]; }
  const Row& operator[](PlaceId place) const { return rows_[place.index]; }

 private:
  std::vector<Row> rows_;
};

/// A force as it stands on the map.
struct Piece {
  ForceRef ref;
  PlaceId at;
  int cu = 0;
  int pirates = 0;
  bool awaits_battle = false;  ///< which this deadline settles
  bool just_came = false;

  [[nodiscard]] bool is(ForceKind kind) const { return ref.kind == kind; }
};

struct OwnPiece : Piece {
  bool siege_train = false;
  bool has_ability = false;
  bool beaten = false;  ///< this turn, so it cannot attack
};

struct Ground {
  std::optional<FactionId> owner;
  bool friendly = false;
  bool muster = false;  ///< we can raise an army here, and launch ships
  bool famine = false;
  bool battle = false;
  bool occupied = false;  ///< by anyone
  int rp = 0;
  int stronghold = 0;
  int games = 0;
  int hits_needed = 0;    ///< by us, against the stronghold
  int points_needed = 0;  ///< by us, to subjugate it
  int foes = 0;           ///< the CU there that we would have to fight
};

struct Outlook {
  const Pack& pack;
  FactionId self;
  int turn = 0;
  Season season = Season::council;
  Options options;
  ByPlace<Ground> grounds;
  std::vector<OwnPiece> own;
  std::vector<Piece> hostile;
  std::vector<int> holdings;  ///< each faction's territories, with its overlord's or its vassals'
  std::vector<FactionId> allies;
  std::vector<FactionId> rivals;  ///< the other factions that are free and can still win
  bool defeated = false;
  bool vassal = false;

  int rp = 0;
  int income = 0;
  int upkeep = 0;
  std::vector<CardId> hand;
  bool card_played = false;
  bool warded = false;

  const Ground& operator[](PlaceId place) const { return grounds[place]; }
  [[nodiscard]] const Traits& traits() const { return pack[self].traits; }
};

/// An open battle in which the faction has the word for a side, or rules.
struct Fight {
  std::string id;
  PlaceId at;
  bool to_confirm = false;
  bool to_put_off = false;  ///< the other side has asked
  bool to_accept_date = false;
  bool to_roll = false;  ///< we have not asked yet
};

Outlook outlook_of(const Pack& pack, const State& state, FactionId faction);
std::vector<Fight> fights_of(const Pack& pack, const State& state, FactionId faction);

}  // namespace cursus::map_campaign::bot
