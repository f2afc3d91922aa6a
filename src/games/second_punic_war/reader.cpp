// English to typed orders, and back. What is legal is for rules.cpp to say.

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "games/second_punic_war/war.hpp"

namespace cursus::second_punic_war {
namespace {

using tabletop::a_side;

enum Term {
  a_scenario = tabletop::first_own_term,
  won,
  lost,
  to,
  banners_word,
  needed_word,
  spend,
  glory_word,
  a_use,
  a_unit,
  new_turn,
  roll,
  captured,
  standard_word,
  melee,
  shooting,
};

class OrderReader {
 public:
  OrderReader(const Pack& pack, std::optional<Side> writer, text::Sentence& sentence)
      : pack_(pack), writer_(writer), sentence_(sentence) {}

  /// Null for a remark.
  Json order() {
    const auto has = [&](Term term) { return sentence_.find(term).has_value(); };
    const bool is_result = (has(won) || has(lost)) &&
                           (sentence_.find(text::number) || sentence_.peek(a_side) || has(a_scenario));
    const bool is_standard = has(standard_word) && (has(roll) || has(captured));
    const bool is_spending = (has(spend) && has(glory_word)) ||
                             (has(a_use) && (has(glory_word) || has(spend) || sentence_.peek(a_use)));
    if (!is_result && !is_standard && !is_spending) return nullptr;
    tabletop::require_plain_order(sentence_);
    return is_standard ? standard() : is_spending ? spending() : result();
  }

 private:
  std::optional<Side> take_side() { return tabletop::take_side(sentence_, writer_); }

  Json start(const char* verb) {
    Json order{{"verb", verb}};
    if (const auto side = take_side()) order["faction"] = pack_.sides[*side].seat;
    return order;
  }

  bool take_unit(Json& order) {
    const auto unit = order.contains("unit") ? std::nullopt : sentence_.take(a_unit);
    if (unit) order["unit"] = unit_kinds.at(static_cast<std::size_t>(*unit)).id;
    return unit.has_value();
  }

  Json spending() {
    constexpr const char* advice =
        R"(Write "Spend glory to rally", or name another use: replace a card, heroic, activate a leader.)";
    Json order = start("spend");
    while (!sentence_.done()) {
      if (const auto use = order.contains("use") ? std::nullopt : sentence_.take(a_use)) {
        order["use"] = uses.at(static_cast<std::size_t>(*use)).id;
      } else if (sentence_.take(new_turn)) {
        order["new_turn"] = true;
      } else if (!take_unit(order) && !sentence_.take(spend) && !sentence_.take(glory_word) &&
                 !sentence_.take(to)) {
        sentence_.stumble(advice);
      }
    }
    if (!order.contains("use")) sentence_.stumble(advice);
    return order;
  }

  Json standard() {
    Json order = start("standard");
    order["roll"] = sentence_.find(roll).has_value();
    while (!sentence_.done()) {
      if (sentence_.take(shooting)) {
        order["by_shooting"] = true;
      } else if (!take_unit(order) && !sentence_.take(roll) && !sentence_.take(captured) &&
                 !sentence_.take(standard_word) && !sentence_.take(melee) && !sentence_.take(to) &&
                 !sentence_.take(a_side)) {
        sentence_.stumble(R"(Write "Roll for a standard", or "We captured a standard".)");
      }
    }
    return order;
  }

  void take_scenario(Json& order) {
    if (const auto scenario = order.contains("scenario") ? std::nullopt : sentence_.take(a_scenario))
      order["scenario"] = pack_.scenarios[static_cast<std::size_t>(*scenario)].id;
  }

  int take_count(const std::string& advice) {
    const auto count = sentence_.take(text::number);
    if (!count) sentence_.stumble(advice);
    sentence_.take(banners_word);
    return *count;
  }

  Json result() {
    const std::string advice =
        fmt::format(R"(Write a result like "{} won 6 to 3", or "{} won 8 to 3, needing 7".)",
                    pack_.sides[0].name, pack_.sides[1].name);
    Json order{{"verb", "result"}};
    take_scenario(order);
    const auto subject = take_side();
    const bool has_lost = subject && sentence_.take(lost);
    if (!subject || (!has_lost && !sentence_.take(won))) sentence_.stumble(advice);
    take_scenario(order);
    if (sentence_.peek(a_side, 1)) sentence_.take(to);
    if (take_side() == subject) throw Refusal(Cause::impossible, "A side cannot beat itself. " + advice);
    take_scenario(order);
    int first = take_count(advice);
    if (!sentence_.take(to)) sentence_.take(text::dash);
    int second = take_count(advice);
    // A loser says "6-3" as often as "3-6".
    if (has_lost && first < second) std::swap(first, second);
    order.update({{"winner", pack_.sides[has_lost ? 1 - *subject : *subject].seat},
                  {"banners", first},
                  {"against", second}});
    take_scenario(order);
    if (sentence_.find(needed_word)) {
      sentence_.take(needed_word);
      order["needed"] = take_count(advice);
      sentence_.take(needed_word);
      sentence_.take(needed_word);
    }
    if (!sentence_.done()) sentence_.stumble(advice);
    return order;
  }

  const Pack& pack_;
  std::optional<Side> writer_;
  text::Sentence& sentence_;
};

}  // namespace

text::Glossary glossary_of(const Pack& pack) {
  text::Glossary words = tabletop::glossary_of_sides(pack.sides);
  for (std::size_t place = 0; place < pack.scenarios.size(); ++place) {
    words.add_name(pack.scenarios[place].name, a_scenario, static_cast<int>(place));
    for (const std::string& name : pack.scenarios[place].also)
      words.add_name(name, a_scenario, static_cast<int>(place));
  }
  for (std::size_t unit = 0; unit < unit_kinds.size(); ++unit)
    words.add(unit_kinds.at(unit).words, a_unit, static_cast<int>(unit));
  words.add("won/wins/win/beat/beats/defeated/defeats", won);
  words.add("lost/loses/lose", lost);
  words.add("to/against/versus/vs/v", to);
  words.allow_in_asides(to);
  words.add("victory/ banner/banners, flags", banners_word);
  words.add("needing/needed/required, were/was needed/required, to win, out of", needed_word);
  words.add("spend/spends/spent/use/uses/used", spend);
  words.add("one/1/ glory counter/counters/, counter", glory_word);
  words.add("replace/replaces/swap/swaps a/one/my/ command/ card, replace/replacement, new/ card", a_use, 0);
  words.add("rally/rallies/rallied/rallying", a_use, 1);
  words.add("heroic/heroics", a_use, 2);
  words.add("activate/activates/order/orders a/one/my/ leader, leader activation/", a_use, 3);
  words.add("new/later/next/another turn", new_turn);
  words.add("roll/rolls/try/tries", roll);
  words.add("capture/captures/captured/take/takes/took/taken", captured);
  words.add("one/ standard/eagle", standard_word);
  words.add("melee, close combat", melee);
  words.add("shooting/missiles, ranged combat/fire/", shooting);
  words.add(
      "at/in/on/for/by/from/battle/scenario/result/have/has/unit/make/makes/enemy/destroyed/eliminated/block",
      text::filler);
  return words;
}

Instructions orders_in(const Pack& pack, std::optional<Side> writer, std::vector<text::Sentence> sentences) {
  Instructions read;
  for (text::Sentence& sentence : sentences) {
    try {
      Json order = OrderReader(pack, writer, sentence).order();
      if (!order.is_null()) read.lines.push_back({.source = sentence.source(), .order = std::move(order)});
    } catch (const Refusal& refusal) {
      read.lines.push_back({.source = sentence.source(), .problem = refusal.what()});
    }
  }
  return read;
}

std::string sentence_of(const Pack& pack, const Json& order) {
  const Input input(order, "The order");
  const auto side = [&](const char* key) { return pack.sides[pack.side_in(input.at(key))].name; };
  if (order.at("verb") == "result") {
    const auto scenario = input.find("scenario");
    return fmt::format("{}{} won {} to {}{}.",
                       scenario ? pack.scenarios[pack.scenario_in(*scenario)].name + ": " : "",
                       side("winner"), order.at("banners").dump(), order.at("against").dump(),
                       order.contains("needed") ? ", needing " + order["needed"].dump() : "");
  }
  const auto does = [&](const std::string& verb) {
    return order.contains("faction") ? fmt::format("{} {}s", side("faction"), verb) : capitalised(verb);
  };
  std::string unit = input.text_or("unit", "");
  std::ranges::replace(unit, '-', ' ');
  for (const Use& use : uses) {
    if (input.text_or("use", "") != use.id) continue;
    return fmt::format("{} glory {}{}{}.", does("spend"), use.sentence, unit.empty() ? "" : " (" + unit + ")",
                       input.flag("new_turn") ? " in a new turn" : "");
  }
  return fmt::format("{} a standard{}{}.", input.flag("roll") ? does("roll") + " for" : does("capture"),
                     unit.empty() ? "" : " from " + unit, input.flag("by_shooting") ? " by shooting" : "");
}

}  // namespace cursus::second_punic_war
