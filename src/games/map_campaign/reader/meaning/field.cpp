#include <fmt/core.h>

#include "games/map_campaign/model/names.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/meaning/meaning.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

// What a force does where it stands, and merging.
namespace cursus::map_campaign::reader {
namespace {

/// "with all 9 CU" adds nothing to an order that takes the whole force.
void take_whole_strength(Frame& frame, const std::vector<ForceRef>& actors) {
  const Force* force = actors.size() == 1 ? find_force(frame.state(), actors.front()) : nullptr;
  frame.take(role::with, [&](const Thing& thing) {
    return thing.noun == Noun::everything ||
           (force != nullptr && thing.noun == Noun::cu && thing.count == force->cu);
  });
}

/// "Army-2 and Army-7 merge": where they stand together, the one with the higher number joins the other.
void merge_equals(Frame& frame, std::vector<ForceRef>& joining, std::vector<ForceRef>& hosts) {
  std::ranges::sort(joining);
  for (const ForceRef& force : joining) {
    if (frame.whereabouts(force) != frame.whereabouts(joining.front())) {
      frame.refuse_like("This does not say which force stays where it is.");
    }
  }
  hosts = {joining.front()};
  joining.erase(joining.begin());
}

bool joiner_commands(Frame& frame, const ForceRef& joiner, const ForceRef& host) {
  if (frame.take(Noun::myself, role::under))
    return !frame.clause().has_force(role::subject) || frame.verb() == Verb::merge;
  bool commands = false;
  for (const Phrase& phrase :
       frame.take(role::under, [](const Thing& thing) { return thing.force || thing.whose; })) {
    const std::vector<ForceRef> named =
        frame.resolve(phrase.thing.whose.value_or(phrase.thing.force.value_or(Mention{})));
    commands = named == std::vector{joiner};
    if (!commands && named != std::vector{host})
      frame.refuse_like("Only one of their two generals can command.");
  }
  return commands;
}

/// "Army-2 absorbs Army-7" and "Army-2 is joined by Army-7", but not "Army-7 is absorbed by Army-2".
bool subject_is_host(const Clause& clause) {
  const bool takes_in = clause.verb == Verb::absorb || clause.verb == Verb::take;
  return clause.passive ? !takes_in && clause.has_force(role::by) : takes_in;
}

/// Where the host stands is no part of the order, so a wrong place must be caught here.
void check_meeting_place(Frame& frame, const ForceRef& host, std::optional<PlaceId> written) {
  const auto place = frame.whereabouts(host);
  if (!written || !place || written == place) return;
  frame.refuse(
      fmt::format("{} is in {}, not {}, and a force is joined where it stands. Write it like \"{}\".",
                  name_for(frame.pack(), frame.writer(), host), place_name(frame.pack(), *place),
                  place_name(frame.pack(), *written), example_of(Verb::merge)));
}

}  // namespace

void read_hold(Frame& frame) {
  const std::vector<ForceRef> actors = frame.actors(role::direct | role::sake | role::with);
  const auto place = frame.place(role::direct | role::in | role::from);
  take_whole_strength(frame, actors);
  frame.take(Noun::it, role::direct);
  for (const ForceRef& force : actors) frame.emit(Hold{force}, place);
}

void read_siege(Frame& frame) {
  const std::vector<ForceRef> actors = frame.actors(role::with | role::by);
  const bool helps = frame.verb() == Verb::support;
  auto ally = frame.faction(helps ? role::direct | role::sake : role::sake);
  for (const ForceRef& force : frame.forces(helps ? role::direct | role::sake : role::sake))
    ally = force.faction;
  const std::vector<Phrase> sieges =
      frame.take(role::any, [](const Thing& thing) { return thing.noun == Noun::siege; });
  if (!sieges.empty() && !ally) ally = sieges.front().thing.owner;
  if (ally == frame.writer()) ally.reset();
  const auto from = frame.place(role::from);
  const auto place = frame.place(role::direct | role::to | role::on | role::in | role::of);
  frame.take(Noun::stronghold);
  frame.take(Noun::it, role::direct | role::to);
  frame.take(Noun::siege_train, role::with);
  take_whole_strength(frame, actors);
  if (helps && sieges.empty()) frame.lacks("what it helps with");
  for (const ForceRef& force : actors) frame.emit(Besiege{force, place, ally}, from);
}

void read_conquest(Frame& frame) {
  const std::vector<ForceRef> actors = frame.actors(role::with);
  const auto place = frame.place(role::direct);
  for (const ForceRef& force : actors) {
    // A territory is conquered by subjugating it, which a force elsewhere must first attack to do.
    if (!place || place == frame.whereabouts(force)) {
      frame.emit(Besiege{force, place});
    } else {
      frame.emit(March{force, *place, {}, true});
    }
  }
}

void read_fortify(Frame& frame) {
  frame.set_example(example_of(Verb::fortify));
  const std::vector<ForceRef> actors = frame.actors(role::with | role::from | role::of | role::by);
  const auto from = frame.place(role::from);
  const auto place = frame.place(role::direct | role::in | role::of);
  auto cu = frame.amount(Noun::cu, role::direct | role::with);
  if (!cu) cu = frame.amount(Noun::bare, role::with);
  // "to 4 FP" would be a goal, not a gain, but "2 CU to 2 FP" is an exchange.
  auto levels = frame.amount(Noun::level, role::by | role::direct | role::sake | (cu ? role::to : 0));
  if (!levels) levels = frame.amount(Noun::bare, role::by);
  const bool walls = frame.take(Noun::stronghold);
  const bool points =
      !frame.take(role::any, [](const Thing& thing) { return thing.noun == Noun::level && !thing.count; })
           .empty();
  if (frame.verb() == Verb::convert && !walls && !points && !levels && !cu) frame.lacks("how many CU");
  frame.take(Noun::each);
  frame.take(Noun::it, role::direct);
  for (const ForceRef& force : actors) frame.emit(Fortify{force, place, cu, levels}, from);
}

void read_merge(Frame& frame) {
  const bool absorbs = subject_is_host(frame.clause());
  if (absorbs) frame.set_example(example_of(Verb::absorb));
  const auto from = frame.place(role::from);
  const auto meeting = frame.place(role::in | role::to);
  const bool allied_subject = frame.clause().has(role::subject, [&](const Thing& thing) {
    return thing.force && thing.force->owner && friendly(frame.state(), frame.writer(), *thing.force->owner);
  });
  const bool one_object =
      !frame.clause().has_force(role::with | role::to) && !frame.clause().has_force(role::subject);
  const bool implied = one_object && (absorbs || frame.memory().headed || !frame.meant().orders.empty()) &&
                       frame.clause().forces_named() == 1;

  std::vector<ForceRef> first =
      allied_subject ? frame.forces(role::subject) : frame.actors(implied ? 0 : role::direct);
  const auto here = first.empty() ? std::nullopt : frame.whereabouts(first.front());
  std::vector<ForceRef> second = frame.forces(
      role::direct | role::with | role::to | role::from | role::of | role::by, meeting ? meeting : here);
  if (second.empty() && first.size() > 1 && !absorbs) merge_equals(frame, first, second);
  // "Army-1 merges with the garrison" leaves an army, whichever is named first.
  const bool garrison = !second.empty() && second.front().kind == ForceKind::garrison && !first.empty() &&
                        first.front().kind == ForceKind::army && frame.whereabouts(second.front()) == here;
  if (absorbs || garrison) first.swap(second);
  if (first.empty()) frame.lacks("which force is taken in");
  const ForceRef host = frame.need(frame.single(second, "force to join"), "which force it joins");
  check_meeting_place(frame, host, absorbs && !meeting ? from : meeting);
  const auto cu = frame.amount(Noun::cu, role::direct | role::with | role::of);
  const bool as_leader = frame.take(Noun::spare_general_stays);
  for (const ForceRef& force : first) {
    if (force.faction != frame.writer() && host.faction != frame.writer())
      frame.lacks("which force of yours merges");
    frame.emit(Merge{force, host, cu, joiner_commands(frame, force, host), as_leader},
               absorbs ? std::nullopt : from);
  }
}

void read_split(Frame& frame) {
  const std::vector<ForceRef> actors = frame.actors(role::direct | role::from | role::of);
  frame.take(Noun::fleet);
  constexpr Role sizes = role::direct | role::with | role::of;
  auto cu = frame.amount(Noun::cu, sizes);
  if (!cu) cu = frame.amount(Noun::ships, sizes);
  const auto from = frame.place(role::from | role::in);
  for (const ForceRef& force : actors) frame.emit(Split{force, frame.need(cu, "how many CU leave")}, from);
}

void read_evade(Frame& frame) {
  frame.allow_ellipsis();
  std::vector<ForceRef> actors = frame.actors(role::with);
  // After a transport it is the fleet that evades.
  if (actors.size() == 2 && actors[0].kind != actors[1].kind) actors.pop_back();
  const auto from = frame.place(role::from | role::in);
  for (const ForceRef& force : actors) frame.emit(Evade{force}, from);
}

}  // namespace cursus::map_campaign::reader
