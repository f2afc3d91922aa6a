#include "games/map_campaign/files/mends.hpp"

#include <set>

#include <nlohmann/json.hpp>

#include "cursus/core/pack_file.hpp"
#include "cursus/core/rewording.hpp"
#include "cursus/core/strings.hpp"
#include "cursus/text/ids.hpp"
#include "games/map_campaign/files/costs.hpp"
#include "games/map_campaign/files/ids.hpp"
#include "games/map_campaign/files/pack_faults.hpp"
#include "games/map_campaign/files/pack_file.hpp"
#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/words/lexicon.hpp"

namespace cursus::map_campaign {
namespace {

std::string read_new_name(const Input& input) {
  constexpr std::size_t longest = 80;
  std::string name(trimmed(input.text()));
  const bool is_one_line = std::ranges::none_of(name, [](unsigned char letter) { return letter < ' '; });
  if (count_letters(name) > longest || !is_one_line || text::id_of(name).empty())
    input.refuse(fmt::format("a name is one line of up to {} letters.", longest));
  return name;
}

template <class Key, class Row>
void require_unused(const Table<Key, Row>& table, Key key, const std::string& name, const Input& input) {
  const std::string id = text::id_of(name);
  const auto is_same = [&](const std::string& other) { return text::id_of(other) == id; };
  for (const Key other : table.ids()) {
    const Row& row = table[other];
    if (other != key && (row.id == id || is_same(row.name) || std::ranges::any_of(row.aliases, is_same)))
      input.refuse(fmt::format("an order could not tell {} from {}.", quoted_briefly(name), row.name));
  }
}

/// The list in which `from` would have a border with `to`.
std::vector<PlaceId>& borders_like(Pack& pack, PlaceId from, PlaceId to) {
  return pack[to].is_sea ? pack.places[from].seas : pack.places[from].land;
}

bool are_joined(const Pack& pack, PlaceId from, PlaceId to) {
  std::set<PlaceId> seen{from};
  for (std::vector<PlaceId> fresh{from}; !fresh.empty();) {
    const Place& place = pack[fresh.back()];
    fresh.pop_back();
    if (place.deep || (place.is_sea && !pack.has(Feature::fleets))) continue;
    for (const auto* links : {&place.land, &place.bridges, &place.seas})
      std::ranges::copy_if(*links, std::back_inserter(fresh),
                           [&](PlaceId id) { return seen.insert(id).second; });
  }
  return seen.contains(to);
}

class Mender {
 public:
  /// A mend that was once accepted is not judged again: a later release may judge it otherwise.
  Mender(Pack pack, bool judges) : pack_(std::move(pack)), judges_(judges) {}

  void apply(const Input& mend) {
    mend.only({"places", "factions", "costs"});
    const auto places = mend.members("places");
    for (const auto& [name, input] : places) {
      input.only({"name", "add_borders", "remove_borders"});
      for (const Input& other : input.items("add_borders")) join(place_named(name, input), other);
    }
    for (const auto& [name, input] : places) {
      const PlaceId place = place_named(name, input);
      for (const Input& other : input.items("remove_borders")) part(place, other);
      if (const auto given = input.find("name")) rename(pack_.places, place, *given);
    }
    if (const auto costs = mend.find("costs")) reprice(pack_.factions.ids(), "", *costs);
    for (const auto& [name, input] : mend.members("factions"))
      mend_faction(read_id(pack_.factions, "faction", name, input), input);
    Json all = pack_.mends.empty() ? Json::array() : Json::parse(pack_.mends);
    all.push_back(mend.json());
    pack_.mends = all.dump();
  }

  Mend finish() {
    if (pack_.words) pack_.words = std::make_shared<Rewording>(pack_.words->keeping(new_names_));
    if (!new_names_.empty()) pack_.lexicon = std::make_shared<reader::Lexicon>(reader::lexicon_of(pack_));
    done_.pack = std::make_shared<const Pack>(std::move(pack_));
    return std::move(done_);
  }

  [[nodiscard]] const std::vector<std::string>& new_names() const { return new_names_; }

 private:
  [[nodiscard]] PlaceId place_named(const std::string& name, const Input& where) const {
    const PlaceId place = read_id(pack_.places, "place", name, where);
    require_in_play(pack_, place, where);
    return place;
  }

  [[nodiscard]] bool touch(PlaceId one, PlaceId other) {
    return contains(borders_like(pack_, one, other), other) || contains(pack_[one].bridges, other);
  }

  void join(PlaceId one, const Input& input) {
    const PlaceId other = place_named(input.text(), input);
    if (one == other) input.refuse("a place cannot border itself.");
    if (touch(one, other)) return;
    borders_like(pack_, one, other).push_back(other);
    borders_like(pack_, other, one).push_back(one);
    done_.news.push_back(fmt::format("{} now borders {}.", pack_[one].name, pack_[other].name));
  }

  void part(PlaceId one, const Input& input) {
    const PlaceId other = place_named(input.text(), input);
    if (!touch(one, other)) return;
    const bool were_joined = judges_ && are_joined(pack_, one, other) && are_joined(pack_, other, one);
    for (const auto& [from, to] : {std::pair(one, other), std::pair(other, one)}) {
      std::erase(borders_like(pack_, from, to), to);
      std::erase(pack_.places[from].bridges, to);
      done_.parted.push_back(from);
    }
    if (were_joined && !are_joined(pack_, one, other)) {
      input.refuse(fmt::format("no way would lead from {} to {}. Add another border first.", pack_[one].name,
                               pack_[other].name));
    }
    done_.news.push_back(fmt::format("{} no longer borders {}.", pack_[one].name, pack_[other].name));
  }

  /// The old name stays as an alias, for lodged orders and mail that is on its way.
  template <class Key, class Row>
  void rename(Table<Key, Row>& table, Key key, const Input& input) {
    const std::string name = read_new_name(input);
    Row& row = table[key];
    if (name == row.name) return;
    if (judges_) require_unused(table, key, name, input);
    done_.news.push_back(fmt::format("{} is now called {}.", row.name, name));
    std::erase(row.aliases, name);
    row.aliases.push_back(std::exchange(row.name, name));
    new_names_.push_back(name);
  }

  void mend_faction(FactionId id, const Input& input) {
    input.only({"name", "adjective", "colour", "costs"});
    Faction& faction = pack_.factions[id];
    if (const auto name = input.find("name")) {
      const bool is_own_adjective = faction.adjective == faction.name;
      rename(pack_.factions, id, *name);
      if (is_own_adjective) faction.adjective = faction.name;
    }
    if (const auto given = input.find("adjective"); given && read_new_name(*given) != faction.adjective) {
      if (judges_) require_unused(pack_.factions, id, read_new_name(*given), *given);
      faction.aliases.push_back(std::exchange(faction.adjective, read_new_name(*given)));
      new_names_.push_back(faction.adjective);
      done_.news.push_back(fmt::format("The adjective for {} is now {}.", faction.name, faction.adjective));
    }
    if (const auto colour = input.find("colour"); colour && read_colour(*colour) != faction.colour) {
      faction.colour = read_colour(*colour);
      done_.news.push_back(fmt::format("{} has a new colour.", faction.name));
    }
    if (const auto costs = input.find("costs")) reprice({id}, " for " + faction.name, *costs);
  }

  void reprice(const std::vector<FactionId>& factions, std::string_view whose, const Input& costs) {
    const std::vector<CostInPlay> prices = prices_in_play(pack_);
    std::vector<std::string_view> keys;
    std::ranges::transform(prices, std::back_inserter(keys), &CostInPlay::key);
    costs.only(keys);
    std::map<std::string_view, int> changed;
    for (const FactionId id : factions) {
      const auto before = costs_in(pack_[id].traits);
      change_costs(pack_.factions[id].traits, costs);
      for (const auto& cost : costs_in(pack_[id].traits)) {
        if (!contains(before, cost)) changed.insert(cost);
      }
    }
    for (const CostInPlay& price : prices) {
      const auto cost = changed.find(price.key);
      if (cost == changed.end()) continue;
      const bool is_off = cost->second == 0 && !price.key.ends_with("upkeep");
      done_.news.push_back(
          is_off ? fmt::format("It is no longer possible{} to buy {}.", whose, price.words)
                 : fmt::format("The cost of {} is now {} RP{}.", price.words, cost->second, whose));
    }
  }

  Pack pack_;
  bool judges_;
  Mend done_;
  std::vector<std::string> new_names_;
};

}  // namespace

std::vector<CostInPlay> prices_in_play(const Pack& pack) {
  std::vector<CostInPlay> prices{{"new_cu", "a new CU"}, {"upkeep", "the upkeep of 1 CU"}};
  if (pack.has(Feature::fleets))
    prices.insert(prices.end(), {{"pirate", "a pirate CU"}, {"pirate_upkeep", "the upkeep of 1 pirate CU"}});
  if (pack.has(Feature::sieges)) {
    prices.insert(prices.end(), {{"stronghold", "a stronghold level"},
                                 {"stronghold_with_troops", "a stronghold level where troops build it"},
                                 {"siege_train", "a siege train"}});
  }
  if (pack.has(Feature::games)) prices.push_back({"games", "games"});
  if (pack.has(Feature::temples)) prices.push_back({"temple", "a temple"});
  return prices;
}

Mend mend_pack(const Pack& pack, const Input& mend) {
  Mender mender(pack, true);
  mender.apply(mend);
  Mend done = mender.finish();
  if (mender.new_names().empty()) return done;
  const Faults known = faults_of_names(pack);
  for (const Fault& fault : faults_of_names(*done.pack)) {
    if (std::ranges::count(known, fault.message, &Fault::message) == 0)
      throw Refusal(Cause::impossible, fault.message);
  }
  return done;
}

std::shared_ptr<const Pack> with_mends(const Pack& pack, const Input& mends) {
  Mender mender(pack, false);
  for (const Input& mend : mends.items()) mender.apply(mend);
  return mender.finish().pack;
}

}  // namespace cursus::map_campaign
