#include <fmt/core.h>

#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/ranking/candidates.hpp"

// What is done about an open battle, other than reporting it, and the answer to a defeat.
namespace cursus::map_campaign::reader {
namespace {

class Acts {
 public:
  explicit Acts(Proposals& proposals)
      : proposals_(proposals), gist_(proposals.gist), scene_(proposals.scene) {}

  void propose() {
    if (gist_.has(Cue::confirm | Cue::agree | Cue::uphold) && !gist_.has(Cue::ally)) confirm();
    if (gist_.has(Cue::roll) && gist_.units.empty() && !gist_.has(Cue::honour)) roll();
    if (gist_.has(Cue::put_off) && names_battle())
      give(Cue::put_off, 3, [](std::string id) { return PutOff{std::move(id)}; });
    if (gist_.has(Cue::concede | Cue::yield)) concede();
    if (gist_.has(Cue::stand_in | Cue::fight) && !gist_.has(Cue::confirm)) stand_in();
    if (gist_.has(Cue::appoint) && !gist_.has(Cue::stand_in | Cue::ally) && gist_.factions.size() == 1)
      deputy();
    if (gist_.has(Cue::quit | Cue::serve) && scene_.writer) answer_defeat();
  }

 private:
  [[nodiscard]] bool names_battle() const {
    const auto is_field = [&](const Item* item) {
      return battle_at(scene_.state, item->place.value_or(PlaceId{})) != nullptr;
    };
    return gist_.has(Cue::battle | Cue::result) || !gist_.battles.empty() || !gist_.battle.empty() ||
           std::ranges::any_of(gist_.places, is_field);
  }

  [[nodiscard]] bool is_concerned() const {
    return std::ranges::any_of(scene_.state.battles, [&](const Battle& battle) {
      return concerned_in(scene_.pack, battle, scene_.writer);
    });
  }

  /// What acts at once needs plain words: with more than `most_unknown` others, it is only offered.
  template <class Make>
  Candidate& give(Cues explains, int most_unknown, Make make) {
    Candidate& candidate = proposals_.add(said + 2, explains | Cue::let | Cue::send | Cue::play | Cue::go_on);
    const std::string battle = take_battle(candidate, gist_, scene_);
    const bool thinks = std::ranges::any_of(
        gist_.items, [](const Item& item) { return item.word().text.starts_with("i think"); });
    if ((gist_.unknown > most_unknown || thinks) && candidate.problem.empty())
      candidate.problem = "That acts at once, so it needs plain words.";
    if (!battle.empty()) candidate.give(make(battle));
    return candidate;
  }

  [[nodiscard]] bool rules_on(const std::string& battle) const {
    return gist_.has(Cue::ruling | Cue::uphold) || judges(scene_, battle);
  }

  void confirm() {
    const bool is_filed = std::ranges::any_of(scene_.state.battles, [&](const Battle& battle) {
      return battle.filing && concerned_in(scene_.pack, battle, scene_.writer);
    });
    // "Please confirm" is said to the umpire, and "I agree" to anything.
    const bool is_plain = names_battle() || (gist_.has(Cue::confirm) &&
                                             !gist_.has(Cue::please | Cue::polite) && gist_.unknown == 0);
    if (is_plain ? !is_concerned() && !gist_.has(Cue::result) : !is_filed) return;
    give(Cue::confirm | Cue::agree | Cue::uphold | Cue::stand_in, is_plain ? 0 : -1,
         [&](const std::string& battle) {
           return rules_on(battle) && !gist_.has(Cue::stand_in) ? Deed(Ruling{battle, Verdict::uphold})
                                                                : Confirm{battle};
         });
  }

  void roll() {
    const bool is_of_dice = (gist_.verb != nullptr && gist_.beside(*gist_.verb, 1).has(Cue::it)) ||
                            std::ranges::any_of(gist_.items, [](const Item& item) {
                              return item.word().text.find("dice") != std::string::npos;
                            });
    if (!names_battle() && !(is_of_dice && is_concerned())) return;
    give(Cue::roll, 1, [&](const std::string& battle) {
      return rules_on(battle) ? Deed(Ruling{battle, Verdict::dice}) : RollNow{battle};
    });
  }

  /// People also concede points and whole campaigns, so it must name a battle.
  void concede() {
    const bool is_another = gist_.has(Cue::he | Cue::be | Cue::wish) ||
                            (!gist_.places.empty() && gist_.is_before_verb(*gist_.places.front())) ||
                            (gist_.verb != nullptr && gist_.beside(*gist_.verb, 1).word().text == "that");
    if (is_another || !(is_concerned() || (gist_.has(Cue::battle) && !gist_.places.empty()))) return;
    const bool is_game =
        std::ranges::any_of(gist_.items, [](const Item& item) { return item.word().text == "game"; });
    const bool is_aimed = names_battle() && (!is_game || !gist_.places.empty());
    Candidate& candidate = give(Cue::concede | Cue::yield, gist_.has(Cue::concede) && is_aimed ? 0 : -1,
                                [](std::string id) { return Concede{std::move(id)}; });
    const Battle* battle =
        candidate.orders.empty()
            ? nullptr
            : find_battle(scene_.state, std::get<Concede>(candidate.orders.front().deed).battle);
    for (const Item* foe : gist_.factions) {
      if (battle != nullptr && !contains(factions_in(*battle), foe->faction))
        candidate.problem = "That faction is not in the battle. Name the battle by its place.";
    }
  }

  void stand_in() {
    const bool takes_back =
        gist_.has(Cue::myself) || (gist_.has(Cue::cancel | Cue::renounce) && gist_.has(Cue::stand_in));
    const Item* faction = gist_.factions.empty() ? nullptr : gist_.factions.front();
    const bool is_for_us = gist_.has(Cue::stand_in) || (gist_.has(Cue::sake) && gist_.has(Cue::us));
    if (!is_concerned() || (!takes_back && !is_for_us)) return;
    const Seat seat = takes_back                    ? ""
                      : gist_.has(Cue::coordinator) ? Seat(coordinator_seat)
                      : faction != nullptr          ? scene_.pack[faction->faction.value_or(FactionId{})].id
                                                    : "";
    Candidate& candidate = give(Cue::stand_in | Cue::fight | Cue::appoint | Cue::renounce, 1,
                                [&](std::string id) { return StandIn{std::move(id), seat}; });
    candidate.use(faction);
    if (takes_back || !seat.empty()) return;
    candidate.lacks("which faction stands in", "<faction> stands in for me at <place>");
    candidate.orders.clear();
  }

  void deputy() {
    if (!is_concerned()) return;
    const Item* faction = gist_.factions.front();
    give(Cue::appoint, 0, [&](std::string id) {
      return Deputy{std::move(id), faction->faction.value_or(FactionId{})};
    }).use(faction);
  }

  void answer_defeat() {
    const bool is_defeated = scene_.state[proposals_.writer()].status == Status::defeated;
    const bool stays = !gist_.has(Cue::quit);
    const bool is_vassal = std::ranges::any_of(
        gist_.items, [](const Item& item) { return item.word().text.starts_with("vassal"); });
    if (!is_defeated && (gist_.unknown > 0 || (stays && !is_vassal) || !gist_.own.empty())) return;
    Candidate& candidate = proposals_.add(said + 2, Cue::quit | Cue::serve | Cue::hold | Cue::go_on);
    if (gist_.unknown > (stays ? 1 : 0))
      candidate.problem = "That cannot be undone, so it needs plain words.";
    candidate.give(Quit{stays});
  }

  Proposals& proposals_;
  const Gist& gist_;
  const Scene& scene_;
};

std::string only_battle(Candidate& candidate, const Scene& scene) {
  std::vector<const Battle*> battles;
  std::vector<PlaceId> places;
  for (const Battle& battle : scene.state.battles) {
    if (!concerned_in(scene.pack, battle, scene.writer)) continue;
    battles.push_back(&battle);
    places.push_back(battle.at);
  }
  if (battles.size() == 1) return battles.front()->id;
  candidate.problem = battles.empty() ? "You have no open battle, so there is nothing to settle."
                                      : fmt::format("This does not say which battle. Add its place: {}.",
                                                    place_names(scene.pack, places, "or"));
  return "";
}

}  // namespace

std::string take_battle(Candidate& candidate, const Gist& gist, const Scene& scene) {
  if (!gist.battles.empty()) {
    const std::string& id = candidate.use(gist.battles.front())->id;
    if (find_battle(scene.state, id) != nullptr) return id;
    candidate.problem = fmt::format("There is no open battle {}. Name the battle by its place.", id);
    return "";
  }
  for (const Item* place : gist.places) {
    if (const Battle* battle = battle_at(scene.state, place->place.value_or(PlaceId{})))
      return candidate.use(place), battle->id;
  }
  for (const Item* place : gist.places) {
    // "The battle against Carthage" names no place.
    if (place->faction && !place->role.has(Cue::in | Cue::of)) continue;
    candidate.problem = fmt::format("No battle is open in {}. Name the place on the battle's sheet.",
                                    place_name(scene.pack, candidate.use(place)->place.value_or(PlaceId{})));
    return "";
  }
  return gist.battle.empty() ? only_battle(candidate, scene) : gist.battle;
}

bool judges(const Scene& scene, const std::string& battle) {
  const Battle* open = find_battle(scene.state, battle);
  if (open == nullptr) return false;
  if (scene.writer) return open->deputy == scene.writer;
  const bool stands_in =
      open->attacker.stand_in == coordinator_seat || open->defender.stand_in == coordinator_seat;
  return !stands_in || (open->filing && open->filing->disputed);
}

void propose_acts(Proposals& proposals) { Acts(proposals).propose(); }

}  // namespace cursus::map_campaign::reader
