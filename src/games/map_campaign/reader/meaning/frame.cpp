#include "games/map_campaign/reader/meaning/frame.hpp"

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "games/map_campaign/reader/words/vocabulary.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr int most_repeats = 10;
constexpr std::size_t most_orders_in_sentence = 64;

template <class Value>
std::vector<Value> take_each(Frame& frame, Role roles, std::optional<Value> Thing::* field) {
  std::vector<Value> values;
  for (const Phrase& phrase :
       frame.take(roles, [&](const Thing& thing) { return (thing.*field).has_value(); })) {
    values.push_back((phrase.thing.*field).value_or(Value{}));
  }
  return values;
}

}  // namespace

Frame::Frame(Clause clause, const Scene& scene, Memory& memory, Meant& meant)
    : clause_(std::move(clause)),
      left_(clause_.phrases),
      scene_(&scene),
      memory_(&memory),
      meant_(&meant),
      example_(example_of(verb())) {}

FactionId Frame::writer() {
  if (!scene_->writer) {
    refuse("The coordinator has no faction to give this order for. Send it from the faction's own seat.");
  }
  return scene_->writer.value_or(FactionId{});
}

bool Frame::take(Noun noun, Role roles) {
  return !take(roles, [&](const Thing& thing) { return thing.noun == noun; }).empty();
}

std::optional<int> Frame::amount(Noun noun, Role roles) {
  std::vector<int> counts;
  for (const Phrase& phrase :
       take(roles, [&](const Thing& thing) { return thing.noun == noun && thing.count; })) {
    counts.push_back(phrase.thing.count.value_or(0));
  }
  if (counts.size() > 1) refuse_like("This gives more than one number where one is wanted.");
  return counts.empty() ? std::nullopt : std::optional(counts.front());
}

int Frame::repeats(Noun noun) {
  const int count = amount(noun, role::any).value_or(1);
  take(noun);
  if (count >= 1 && count <= most_repeats) return count;
  refuse(fmt::format("One sentence can ask for 1 to {} of these, not {}.", most_repeats, count));
  return 1;
}

std::vector<PlaceId> Frame::places(Role roles) { return take_each(*this, roles, &Thing::place); }
std::optional<PlaceId> Frame::place(Role roles) { return single(places(roles), "place"); }
std::vector<FactionId> Frame::factions(Role roles) { return take_each(*this, roles, &Thing::faction); }
std::optional<FactionId> Frame::faction(Role roles) { return single(factions(roles), "faction"); }

std::vector<Pick> Frame::units(Role roles) {
  std::vector<Pick> picks;
  for (const Phrase& phrase : take(roles, [](const Thing& thing) { return thing.is_unit(); })) {
    const Thing& unit = phrase.thing;
    if (unit.owner.value_or(writer()) != writer()) refuse("You can name only your own units here.");
    if (!unit.unit_id.empty()) {
      if (unit.count.value_or(1) != 1)
        refuse(fmt::format("{} is one unit. Leave out the number.", unit.unit_id));
      picks.push_back({unit.unit_id});
      continue;
    }
    const std::string name = type_name(pack(), writer(), unit.unit_type);
    const bool plural = phrase.words.back().text.ends_with('s') && !name.ends_with('s');
    if (!unit.count && (plural || phrase.role == role::of)) {
      refuse(fmt::format("This does not say how many. Give a number, as in \"2 {}\".", name));
    }
    picks.push_back({name, unit.count.value_or(1)});
  }
  return picks;
}

void Frame::refuse(std::string problem) {
  if (meant_->problem.empty()) meant_->problem = std::move(problem);
}

void Frame::refuse_like(const std::string& problem) { refuse(problem + advice(example_)); }

void Frame::lacks(std::string_view what) { refuse_like(fmt::format("This does not say {}.", what)); }

void Frame::check_price(int cost) {
  const auto written = amount(Noun::rp, role::direct | role::sake | role::with | role::in);
  if (written && *written != cost) {
    refuse(fmt::format("That costs {} RP, not {}. Leave the price out, or say how many you want.", cost,
                       *written));
  }
}

void Frame::emit(Deed deed, std::optional<PlaceId> from) {
  if (meant_->orders.size() < most_orders_in_sentence) {
    meant_->orders.push_back({std::move(deed), std::nullopt, from});
  } else {
    refuse("This is too many orders for one sentence. Give each a sentence of its own.");
  }
}

void Frame::finish() {
  if (left_.empty()) return;
  refuse_like(
      fmt::format("It is not clear what {} means in this order.", scene_->quoted(left_.front().words)));
}

std::string advice(std::string_view example) { return fmt::format(" Write it like \"{}\".", example); }

std::string type_name(const Pack& pack, FactionId faction, const std::string& key) {
  std::vector<std::string> alike;
  for (const tabletop::UnitType& type : pack[faction].list.units) {
    const std::string other = type_key(type.name);
    if (other == key) return type.name;
    if (other.ends_with(' ' + key) || other.starts_with(key + ' ')) alike.push_back(type.name);
  }
  return alike.size() == 1 ? alike.front() : capitalised(key);
}

}  // namespace cursus::map_campaign::reader
