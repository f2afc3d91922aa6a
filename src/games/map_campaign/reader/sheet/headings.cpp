#include "games/map_campaign/reader/sheet/headings.hpp"

#include <fmt/format.h>

#include "games/map_campaign/model/queries.hpp"
#include "games/map_campaign/reader/battles/fates.hpp"
#include "games/map_campaign/reader/ranking/gist.hpp"

namespace cursus::map_campaign::reader {
namespace {

constexpr std::size_t longest_line = 40;

/// It is made only of what titles are made of: "Rome's orders, Spring 250 BC".
bool is_title(Items items) {
  constexpr Cues parts = Cue::orders | cues::roles | cues::articles | (cues::marks - Cue::question) |
                         Cue::filler | Cue::possessive | Cue::later | Cue::past;
  const auto fits = [&](const Item& item) {
    return item.is(Item::Kind::turn) || (item.is(Item::Kind::name) && item.faction) ||
           (!item.names_something() && (item.has(parts) || item.word().is(Term::number)) &&
            !item.has(cues::deeds));
  };
  const bool is_for_later =
      items.size() <= 4 && cues_in(items).has(Cue::later | Cue::past) && !items.back().has(Cue::stop);
  return std::ranges::all_of(items, fits) &&
         (cues_in(items).has(Cue::orders) || has_kind(items, Item::Kind::turn) || is_for_later);
}

/// In "Sorry I missed last turn, here are my orders", only the end announces anything.
Items announcement_in(Items heading) {
  for (std::size_t at = heading.size(); at-- > 1;) {
    if (heading[at].word().text.starts_with("here") || heading[at - 1].has(cues::ends) ||
        heading[at].has(Cue::contrast))
      return heading.subspan(at);
  }
  return heading;
}

/// Up to a colon, to a dash or a stop after a title, or to the end of a line that is one.
Items heading_in(Items line) {
  for (std::size_t at = 0; at < line.size(); ++at) {
    const Items start = line.first(at + 1);
    if (at > 0 && (line[at].has(Cue::colon) ||
                   (line[at].has(Cue::dash | Cue::stop) && is_title(start) && !is_title(line))))
      return start;
    if (line[at].has(cues::ends) && at + 1 < line.size()) return {};
  }
  return is_title(line) ? line : Items{};
}

/// Whether the words before a colon are part of an order, a change of mind or a battle's story.
bool leads_into_something(const Gist& gist, Items line, const Scene& scene) {
  const auto is_ours = [&](const Item* name) {
    return !name->faction || (scene.writer && name->place && name->faction != scene.writer &&
                              scene.state[*name->place].owner == scene.writer);
  };
  const bool tells = tells_a_fate(line) || gist.has(Cue::battle | Cue::result | Cue::ruling) ||
                     (!gist.factions.empty() && has_kind(line, Item::Kind::unit));
  const bool is_said_of = !gist.factions.empty() && line.size() > gist.items.size() &&
                          !has_kind(line, Item::Kind::own) && !gist.has(Cue::orders) &&
                          !(gist.has(Cue::to) && gist.unknown > 0);
  return tells || is_said_of || !gist.own.empty() || !gist.cards.empty() || !gist.units.empty() ||
         !gist.amounts.empty() || !gist.rivals.empty() || std::ranges::any_of(gist.places, is_ours) ||
         gist.has((cues::second_thoughts - Cue::last_mail) | Cue::condition | Cue::otherwise);
}

std::string objection_to(const Gist& announced, const Scene& scene) {
  const std::string quoted = scene.quoted(words_in(announced.items));
  const bool is_ours = std::ranges::any_of(
      announced.items, [&](const Item& item) { return item.faction == scene.writer || item.has(Cue::my); });
  if (scene.writer && !announced.factions.empty() && !is_ours && !announced.has(Cue::ally | Cue::give))
    return fmt::format(
        "This comes under {}, which is about another faction. Put your own orders under a heading of their "
        "own.",
        quoted);
  const bool is_announced = announced.items.front().word().text.starts_with("here");
  const char next = scene.source[std::min(
      scene.source.find_first_not_of(' ', words_in(announced.items).back().end), scene.source.size() - 1)];
  const bool quotes = next == '"' && announced.unknown > 0 && !announced.has(Cue::orders);
  if (quotes ||
      (announced.has(cues::stops - (is_announced ? Cue::asking : Cues{}) -
                     (announced.verb != nullptr && announced.items.size() <= 3 ? Cue::past : Cues{})) &&
       !announced.has(Cue::polite) &&
       (announced.unknown < 2 || announced.has(Cue::hedge | Cue::reported | Cue::later | Cue::past))))
    return fmt::format(
        "This comes under {}, so it is not taken as an order. If it is one, give it a paragraph of its own.",
        quoted);
  return "";
}

}  // namespace

Words first_line(Words words) {
  std::size_t size = std::min<std::size_t>(words.size(), 1);
  while (size < std::min(words.size(), longest_line) && words[size].gap < Gap::line) ++size;
  return words.first(size);
}

std::optional<Heading> heading_at(Words words, const Scene& scene) {
  const Words line = first_line(words);
  // "LAND", above a list, orders no landing.
  if (line.size() == 1 && line.front().text == "land" && words.size() > 1) return Heading{.size = 1};
  const auto marks_one = [](const Word& word) {
    return word.has(Cue::colon | Cue::orders | Cue::later | Cue::past) ||
           word.is_any({Term::season, Term::era});
  };
  if (std::ranges::none_of(line, marks_one)) return std::nullopt;
  const std::vector<Item> items = items_of(line, scene);
  const Items title = heading_in(items);
  if (title.empty() || (words_in(title).size() == words.size() && !has_kind(title, Item::Kind::turn)))
    return std::nullopt;
  const Gist announced = gist_of(announcement_in(title), scene);
  const Gist whole = gist_of(title, scene);
  if (leads_into_something(whole, items, scene)) return std::nullopt;
  Heading heading{.size = words_in(title).size(),
                  .objection = objection_to(announced, scene),
                  .announces_orders = announced.has(Cue::orders)};
  for (const Item& item : announced.items) {
    if (item.is(Item::Kind::turn)) heading.turn = item.count;
  }
  if (!heading.turn && announced.has(Cue::later) &&
      std::ranges::any_of(
          announced.items,
          [](const Item& item) { return spelt_as(item.word(), {"next turn", "next season"}); }) &&
      is_title(announced.items))
    heading.turn = scene.state.turn + 1;
  if (heading.turn && *heading.turn < scene.state.turn) {
    heading.objection = fmt::format(
        "The heading {} is for another turn. This one is {}: change the heading, and send the orders again.",
        scene.quoted(words_in(announced.items)), turn_id(scene.pack, scene.state.turn));
  }
  const bool is_above = title.size() == items.size() && !announced.has(cues::acts);
  if (whole.has(Cue::keep) && whole.items.size() <= 3 && is_above) {
    heading.verb = Cue::keep;
  } else if (heading.objection.empty() && !heading.turn && whole.has(cues::deeds)) {
    if (!is_above || whole.names_something()) return std::nullopt;
    heading.verb = announced.cues & cues::deeds;
  }
  return heading;
}

}  // namespace cursus::map_campaign::reader
