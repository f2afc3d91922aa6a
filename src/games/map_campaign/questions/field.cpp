// Answers about forces and places.

#include <fmt/format.h>

#include "games/map_campaign/game/board.hpp"
#include "games/map_campaign/odds/prospects.hpp"
#include "games/map_campaign/phases/sieges.hpp"
#include "games/map_campaign/questions/query.hpp"
#include "games/map_campaign/rules/marching.hpp"

namespace cursus::map_campaign::questions {
namespace {

constexpr std::size_t most_forces_told = 3;

std::string called(const Query& query, const Force& force) {
  return query.writer ? name_for(query.pack, *query.writer, force.ref()) : full_name(query.pack, force.ref());
}

template <class Tell>
Reply of_each(const std::vector<const Force*>& forces, Tell tell) {
  std::vector<std::string> sentences;
  for (const Force* force : forces) {
    if (sentences.size() == most_forces_told) {
      sentences.emplace_back("Name a force to hear of another.");
      break;
    }
    sentences.push_back(capitalised(tell(*force)));
  }
  return sentences.empty() ? Reply() : fmt::format("{}", fmt::join(sentences, " "));
}

std::vector<const Force*> own_among(const Query& query, std::vector<const Force*> forces) {
  std::erase_if(forces, [&](const Force* force) { return force->faction != query.writer; });
  return forces;
}

/// At a council, a question about marching is about the spring.
State in_the_field(State state) {
  if (state.season() == Season::council) ++state.turn;
  return state;
}

/// The read-back of an order, or why it cannot be given.
std::pair<bool, std::string> tried(const Query& query, FactionId faction, Deed deed) {
  Rehearsal rehearsal(query.pack, in_the_field(query.state));
  Entry entry{.faction = faction, .order = {.deed = std::move(deed)}};
  const bool admitted = admit(rehearsal.turn, entry);
  return {admitted, std::move(entry.verdict)};
}

/// On foot, or failing that in one of the faction's fleets.
std::pair<bool, std::string> journey(const Query& query, const Force& force, PlaceId to) {
  auto march = tried(query, force.faction, March{.force = force.ref(), .to = to});
  if (march.first || force.kind == ForceKind::fleet) return march;
  for (const Force* fleet : forces_of(query.state, force.faction)) {
    if (fleet->kind != ForceKind::fleet) continue;
    auto trip = tried(query, force.faction, Transport{.fleet = fleet->ref(), .cargo = force.ref(), .to = to});
    if (trip.first) return trip;
  }
  return march;
}

std::string odds_for(const Query& query, const Force& force, PlaceId place) {
  const auto [possible, words] = place == force.at
                                     ? tried(query, force.faction, Besiege{.force = force.ref()})
                                     : journey(query, force, place);
  if (!possible) return words;
  std::string text = "If you order it: " + words;
  if (place != force.at && !query.pack[place].is_sea && !friendly_land(query.state, force.faction, place) &&
      hostile_force_in(query.state, place, force.faction) == nullptr && !falls_on_entry(query.state, place)) {
    text += fmt::format(" No army is there to fight, and from the season after it has {}.",
                        siege_chance(query.pack, query.state, force, place));
  }
  return text;
}

/// Those that stand in a place, else the strongest that can get there.
std::vector<const Force*> likely_forces(const Query& query, PlaceId place) {
  std::vector<const Force*> forces = own_among(query, forces_at(query.state, place));
  if (!forces.empty()) return forces;
  for (const Force* force : forces_of(query.state, query.writer.value())) {
    if ((forces.empty() || force->cu > forces.front()->cu) && journey(query, *force, place).first)
      forces = {force};
  }
  return forces;
}

std::string ways_for(const Query& query, const Force& force, const Choices& choices) {
  std::vector<std::string> moves;
  std::vector<std::string> attacks;
  std::vector<std::string> landings;
  if (const auto found = choices.pieces.find(force_id(query.pack, force.ref()));
      found != choices.pieces.end()) {
    for (const Choices::Choice& choice : found->second) {
      const auto to = find_id(query.pack.places, choice.to);
      if (!to) continue;
      std::vector<std::string>& list = choice.by_sea ? landings : choice.attack ? attacks : moves;
      if (std::string name = place_name(query.pack, *to); !contains(list, name))
        list.push_back(std::move(name));
    }
  }
  std::vector<std::string> ways;
  if (!moves.empty()) ways.push_back("move to " + listed(moves, "or"));
  if (!attacks.empty()) ways.push_back("attack " + listed(attacks, "or"));
  if (!landings.empty())
    ways.push_back((force.kind == ForceKind::fleet ? "carry troops to " : "be shipped to ") +
                   listed(landings, "or"));
  return fmt::format(
      "{}{}, in {}, can {}.",
      query.state.season() == Season::council ? "in " + query.pack.calendar.names.at(1) + " " : "",
      called(query, force), place_name(query.pack, force.at),
      ways.empty() ? "go nowhere for now" : fmt::format("{}", fmt::join(ways, "; or ")));
}

std::string make_up_of(const Query& query, const Force& force) {
  const bool own = force.faction == query.writer;
  std::string text =
      fmt::format("{} has {} CU in {}", called(query, force), force.cu, place_name(query.pack, force.at));
  if (force.pirates > 0) text += fmt::format(", {} of them pirates", force.pirates);
  if (const auto& general = force.general) {
    text += fmt::format(", under {} of command {}",
                        own && !general->name.empty() ? general->name + ", a general" : "a general",
                        general->command);
  }
  if (force.kind == ForceKind::fleet) return text + ".";
  if (!own) return text + (query.pack[force.faction].has_roster() ? ". Its units are secret." : ".");
  if (!force.units.empty()) text += ": " + tabletop::summary_of(tabletop::types_of(force.units));
  return text + (force.siege_train ? ". It has a siege train." : ".");
}

}  // namespace

Reply tell_odds(const Query& query) {
  if (!query.writer || !query.cards.empty()) return std::nullopt;
  std::vector<const Force*> forces = own_among(query, query.forces);
  std::optional<PlaceId> place;
  if (!query.places.empty()) place = query.places.back();
  for (const Force* force : query.forces) {
    if (!place && force->faction != query.writer) place = force->at;
  }
  if (place && forces.empty()) {
    forces = likely_forces(query, *place);
    if (forces.empty())
      return fmt::format("None of your forces can reach {} in one season.", place_name(query.pack, *place));
  }
  if (!place) {
    if (forces.empty() && query.says("siege, sieges, besiege, subjugation, subjugate, subjugating"))
      forces = forces_of(query.state, *query.writer);
    std::erase_if(forces, [&](const Force* force) {
      return query.pack[force->at].is_sea || friendly_land(query.state, force->faction, force->at);
    });
    if (forces.empty() && !query.forces.empty()) return "Name the place too, and you will be told the odds.";
  }
  return of_each(forces,
                 [&](const Force& force) { return odds_for(query, force, place.value_or(force.at)); });
}

Reply tell_ways(const Query& query) {
  std::vector<const Force*> forces = own_among(query, query.forces);
  if (forces.empty() && !query.places.empty() && !query.says("i, we, my")) {
    const PlaceId place = query.places.front();
    const std::vector<PlaceId> next = neighbours_of(query.pack, place);
    const std::string name = capitalised(place_name(query.pack, place));
    if (next.empty()) return name + " has no neighbour that a force can go straight to.";
    return fmt::format("{} is next to {}.", name, place_names(query.pack, next));
  }
  if (!query.writer || (forces.empty() && !query.forces.empty())) return std::nullopt;
  if (!query.places.empty() && !query.says("from")) {
    const PlaceId to = query.places.back();
    if (forces.empty()) return tell_odds(query);
    return of_each(forces, [&](const Force& force) {
      const auto [possible, words] = journey(query, force, to);
      return (possible ? "Yes. If you order it: " : "No. ") + words;
    });
  }
  if (forces.empty() && !query.places.empty())
    forces = own_among(query, forces_at(query.state, query.places.front()));
  if (forces.empty() && query.places.empty() && query.says("i, we, my") &&
      query.says("go, move, march, attack, invade, moves"))
    forces = forces_of(query.state, *query.writer);
  if (forces.empty()) return std::nullopt;
  const Choices choices = choices_of(query.pack, in_the_field(query.state), *query.writer);
  return of_each(forces, [&](const Force& force) { return ways_for(query, force, choices); });
}

Reply tell_forces(const Query& query) {
  if (!query.forces.empty())
    return of_each(query.forces, [&](const Force& force) { return make_up_of(query, force); });
  const std::optional<FactionId> owner = query.rival() ? query.rival() : query.writer;
  if (!owner || !query.says("armies, forces, fleets, troops, cu, strong") ||
      (!query.rival() && (!query.places.empty() || !query.says("my, our, i/we have/got"))))
    return std::nullopt;
  std::vector<std::string> forces;
  for (const Force* force : forces_of(query.state, *owner)) {
    forces.push_back(
        fmt::format("{} ({} CU{})", force_name(query.pack, force->ref()), force->cu,
                    force->kind == ForceKind::garrison ? "" : ", " + query.pack[force->at].name));
  }
  return fmt::format("{} {}.", owner == query.writer ? "You have" : query.pack[*owner].name + " has",
                     forces.empty() ? "no forces" : listed(forces));
}

Reply tell_place(const Query& query) {
  const PlaceId place = query.places.front();
  const Territory& land = query.state[place];
  std::string text;
  if (!query.pack[place].is_sea) {
    const std::string owner = !land.owner                  ? "neutral"
                              : land.owner == query.writer ? "yours"
                                                           : possessive(query.pack, *land.owner);
    const std::string walls = land.stronghold > 0 ? fmt::format("a level {}", land.stronghold) : "no";
    text = fmt::format("{} is {}{} and worth {} RP{}. ", query.pack[place].name, owner,
                       query.pack[place].mountain ? ", mountainous" : "", land.rp,
                       query.pack.has(Feature::sieges) ? ", with " + walls + " stronghold" : "");
  }
  std::vector<std::string> forces;
  for (const Force* force : forces_at(query.state, place))
    forces.push_back(fmt::format("{} ({} CU)", called(query, *force), force->cu));
  if (forces.empty()) return text + "No force is there.";
  text += fmt::format("{} {} there.", capitalised(listed(forces)), forces.size() == 1 ? "is" : "are");
  if (query.writer && !query.pack[place].is_sea && !friendly_land(query.state, *query.writer, place) &&
      !own_among(query, forces_at(query.state, place)).empty())
    text += fmt::format(" Your progress: {}.", progress_in(query.state, place, *query.writer));
  return text;
}

}  // namespace cursus::map_campaign::questions
