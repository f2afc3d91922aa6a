#include "games/hannibal/clauses.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/labels.hpp"
#include "games/hannibal/words.hpp"

namespace cursus::hannibal {
namespace {

constexpr const char* on_set_up =
    R"(Write a set-up like "Carthage attacks Rome at Cannae. Carthage has 8 CU including 2 elephants, Hannibal and Mago rated 2. Rome has 9 CU and a general rated 1, and controls the space and 3 provinces.")";
constexpr const char* on_lists =
    R"(Write a mix like "Rome fields 1250 points of Imperial Romans and 3 CU of Republican Romans".)";
constexpr const char* on_losses =
    R"(Give each unit's points, as in "Rome lost units of 60, 60 and 35, and a leader of 80. Rome has 2 units of 35 down to one stand.")";

class ClauseReader {
 public:
  ClauseReader(const Pack& pack, std::optional<Side> writer, text::Sentence& sentence, Json& order)
      : pack_(pack), writer_(writer), sentence_(sentence), order_(order) {}

  void read() {
    if (!take_subject())
      sentence_.stumble(fmt::format("Start with {} or {}.", pack_.name_of(0), pack_.name_of(1)));
    while (!sentence_.done()) {
      if (!take_subject() && !take_attack() && !take_outcome() && !take_lists() && !take_forces())
        sentence_.stumble(advice_);
    }
  }

 private:
  bool take_subject() {
    const auto side = tabletop::take_side(sentence_, writer_);
    if (side) subject_ = *side;
    return side.has_value();
  }

  Json& own(const char* part) { return order_[part][pack_.id_of(subject_)]; }
  Json& army() { return order_["set_up"]["armies"][pack_.id_of(subject_)]; }

  static void set_once(Json& object, const std::string& key, const Json& value) {
    if (object.contains(key) && object[key] != value)
      throw Refusal(Cause::impossible,
                    fmt::format("This text gives two different answers for \"{}\".", label_from_key(key)));
    object[key] = value;
  }

  bool take_attack() {
    if (sentence_.take(failed_to_avoid)) {
      order_["set_up"]["failed_to_avoid"] = pack_.id_of(subject_);
      return true;
    }
    const bool intercepting = sentence_.take(intercepts).has_value();
    const bool subjugating = !intercepting && sentence_.take(subjugates);
    if (!intercepting && !subjugating && !sentence_.take(attacks)) return false;
    const auto named = tabletop::take_side(sentence_, writer_);
    if (!named && subject_ == tribes) sentence_.stumble("Say whom they attack.");
    const Side defender = named ? *named : subjugating ? tribes : 1 - subject_;
    const Kind kind = intercepting                        ? Kind::interception
                      : subject_ == tribes                ? Kind::hostile_tribes
                      : subjugating || defender == tribes ? Kind::subjugation
                                                          : Kind::battle;
    Json& set_up = order_["set_up"];
    set_once(set_up, "kind", kind_ids.at(static_cast<std::size_t>(kind)));
    set_once(set_up, "attacker", pack_.id_of(subject_));
    set_once(set_up, "defender", pack_.id_of(defender));
    if (sentence_.take(at)) set_once(set_up, "at", sentence_.take_name());
    return true;
  }

  bool take_general() {
    std::string name;
    if (const auto captain = sentence_.take(a_captain)) {
      name = pack_.captains[static_cast<std::size_t>(*captain)].name;
      // "Scipio rated 2" is his father, and "Scipio and a rating 2 general" are two men.
      if (!sentence_.peek(rated) || (sentence_.peek(general_word, 2) && !sentence_.peek(rated, 3))) {
        army()["generals"].push_back({{"name", name}});
        return true;
      }
    }
    const bool titled = sentence_.take(general_word).has_value();
    while (const auto word = sentence_.take_unknown()) name.append(name.empty() ? "" : " ").append(*word);
    if (!titled && name.empty() && !sentence_.peek(rated)) return false;
    const auto rating = sentence_.take(rated) ? sentence_.take(text::number) : std::nullopt;
    if (!rating)
      throw Refusal(Cause::impossible,
                    fmt::format("\"{}\" is not known, or is a general with no tactical rating. {}",
                                name.empty() ? "General" : name, advice_));
    if (!titled && name.empty()) sentence_.take(general_word);
    army()["generals"].push_back({{"name", name}, {"rating", *rating}});
    return true;
  }

  bool take_forces() {
    if (sentence_.take(has) || sentence_.take(controls)) return !sentence_.done();
    const bool among_them = sentence_.take(including).has_value();
    for (const auto& [term, key] : {std::pair{space_word, "space"}, std::pair{numidia_word, "numidia"}}) {
      if (!sentence_.take(term)) continue;
      army()[key] = true;
      return true;
    }
    for (const auto& [term, key] : {std::pair{cu_word, "cu"}, std::pair{elephants_word, "elephants"},
                                    std::pair{provinces_word, "provinces"}}) {
      if (!sentence_.peek(term) && !(sentence_.peek(text::number) && sentence_.peek(term, 1))) continue;
      const int count = sentence_.take(text::number).value_or(1);
      sentence_.take(term);
      if (term == elephants_word && !among_them)
        throw Refusal(Cause::impossible,
                      R"(Count elephants among the CU, as in "8 CU including 2 elephants".)");
      set_once(army(), key, count);
      return true;
    }
    return take_general();
  }

  bool take_lists() {
    if (!sentence_.take(fields)) return false;
    advice_ = on_lists;
    do {
      const auto count = sentence_.take(text::number);
      const bool in_cu = sentence_.take(cu_word).has_value();
      sentence_.take(points_word);
      const auto list = count ? sentence_.take(a_list) : std::nullopt;
      if (!list) sentence_.stumble(advice_);
      set_once(own("lists"), pack_.lists[static_cast<std::size_t>(*list)].id,
               *count * (in_cu ? pack_.points.cu : 1));
    } while (sentence_.peek(text::number));
    return true;
  }

  /// "units of 60, 60 and 35", "2 units of 60", "2 x 60". A leader ends it.
  std::vector<int> take_points(Term noun) {
    constexpr int cheapest = 10;
    constexpr int most_alike = 99;
    std::vector<int> points;
    for (sentence_.take(noun); sentence_.peek(text::number); sentence_.take(noun)) {
      if (noun == units_word && sentence_.peek(leaders_word, 1) && *sentence_.peek(text::number) < cheapest)
        break;
      const bool multiplies =
          sentence_.peek(times, 1) || (sentence_.peek(noun, 1) && *sentence_.peek(text::number) < cheapest);
      const int factor = multiplies ? sentence_.take(text::number).value() : 1;
      if (multiplies && !sentence_.take(times)) sentence_.take(noun);
      // "65x4" is "4x65".
      const int other = sentence_.peek(text::number).value_or(0);
      const int alike = std::min(factor, other);
      const int each = std::max(factor, other);
      if (each < cheapest || alike == 0 || alike > most_alike || sentence_.peek(cu_word, 1))
        sentence_.stumble(advice_);
      sentence_.take(text::number);
      points.insert(points.end(), static_cast<std::size_t>(alike), each);
      sentence_.take(points_word);
    }
    return points;
  }

  bool add_points(const char* key, const std::vector<int>& points) {
    if (points.empty()) return false;
    Json& list = own("result")[key];
    for (const int one : points) list.push_back(one);
    return true;
  }

  void take_losses() {
    bool any = false;
    for (bool more = true; more; any |= more) {
      if (sentence_.take(nothing)) {
        if (own("result").is_null()) own("result") = Json::object();
      } else if (sentence_.take(general_word)) {
        sentence_.take(slain);
        own("result")["general_slain"] = true;
      } else {
        more = add_points("destroyed", take_points(units_word)) ||
               add_points("characters", take_points(leaders_word));
      }
    }
    if (sentence_.peek(one_stand))
      throw Refusal(Cause::impossible,
                    fmt::format("It is not clear which of those are down to one stand. {}", advice_));
    if (!any) sentence_.stumble(advice_);
  }

  bool take_outcome() {
    if (sentence_.take(withdrew)) {
      own("result")["withdrew"] = true;
    } else if (sentence_.peek(general_word) && sentence_.peek(slain, 1)) {
      take_losses();
    } else if (sentence_.take(lost)) {
      advice_ = on_losses;
      take_losses();
    } else if (sentence_.find(one_stand) && sentence_.take(has)) {
      advice_ = on_losses;
      if (!add_points("one_stand", take_points(units_word)) || !sentence_.take(one_stand))
        sentence_.stumble(advice_);
    } else {
      return false;
    }
    return true;
  }

  const Pack& pack_;
  std::optional<Side> writer_;
  text::Sentence& sentence_;
  Json& order_;
  Side subject_ = 0;
  const char* advice_ = on_set_up;
};

}  // namespace

void read_clauses(const Pack& pack, std::optional<Side> writer, text::Sentence& sentence, Json& order) {
  ClauseReader(pack, writer, sentence, order).read();
}

void finish_set_up(Json& set_up) {
  if (!set_up.contains("kind"))
    throw Refusal(Cause::impossible, fmt::format("Say in the same text who attacks. {}", on_set_up));
  if (!set_up.contains("failed_to_avoid")) return;
  if (set_up["failed_to_avoid"] != set_up["defender"])
    throw Refusal(Cause::impossible, "Only the defender can try to avoid battle.");
  set_up["failed_to_avoid"] = true;
}

}  // namespace cursus::hannibal
