#include "cursus/render/book.hpp"

#include <algorithm>
#include <span>

#include <fmt/core.h>

#include "cursus/core/rewording.hpp"
#include "cursus/core/wording.hpp"
#include "cursus/render/headlines.hpp"
#include "cursus/render/map.hpp"
#include "cursus/render/standings.hpp"

namespace cursus::render {
namespace {

/// "250 BC" from "Spring, 250 BC" or "250 BC, Spring". Empty if the title has none.
std::string year_in(const std::string& title) {
  const std::size_t comma = title.rfind(", ");
  for (const std::string& part :
       {title.substr(comma == std::string::npos ? 0 : comma + 2), title.substr(0, comma)}) {
    const std::size_t digit = part.find_first_of("0123456789");
    if (digit == std::string::npos) continue;
    if (comma != std::string::npos) return part;
    if (part.size() - digit >= 4) return part.substr(digit);
  }
  return "";
}

/// "Spring" from "Spring, 250 BC".
std::string without_year(std::string title, const std::string& year) {
  if (year.empty() || title == year) return title;
  title.erase(title.find(year), year.size());
  title.erase(title.find_last_not_of(", ") + 1);
  return title.erase(0, title.find_first_not_of(", "));
}

class Book {
 public:
  explicit Book(const host::Chronicle& chronicle)
      : chronicle_(chronicle), situation_(chronicle.situation), scenes_(chronicle.scenes) {}

  [[nodiscard]] Json json() const {
    Json book{{"name", situation_.name}, {"rules_name", situation_.rules_name},
              {"over", situation_.over}, {"summary", summary()},
              {"chapters", chapters()},  {"frames", frames()},
              {"record", record()},      {"honours", honours()}};
    book["cover"] = book["frames"].empty() ? Json() : book["frames"].back();
    book["last_frame"] = book["frames"].size() > 1 ? Json(book["frames"].size() - 1) : Json();
    if (const auto& board = scenes_.back().board) {
      for (const Board::Faction& faction : board->factions)
        book["powers"].push_back({{"name", faction.name}, {"emblem", emblem_svg(faction)}});
      book["chart"] = chart(*board);
    }
    return book;
  }

 private:
  [[nodiscard]] const host::Step& step_at(std::size_t at) const { return scenes_[at].steps.front(); }
  [[nodiscard]] bool is_present(std::size_t at) const { return at + 1 == scenes_.size(); }

  [[nodiscard]] std::string summary() const {
    const auto fought = std::ranges::count_if(chronicle_.battles, &host::ToldBattle::fought);
    const int turns = static_cast<int>(scenes_.size()) - 2;
    const std::string length =
        fmt::format("{} and {}", counted(turns, "turn"), counted(static_cast<int>(fought), "battle"));
    if (situation_.over && situation_.winners.empty())
      return fmt::format("The campaign ended after {}.", length);
    if (situation_.over)
      return fmt::format("{} won the campaign, after {}.", situation_.names_of(situation_.winners), length);
    if (turns == 0 && fought == 0) return fmt::format("The campaign opens in {}.", situation_.turn_title);
    std::vector<std::string> leaders;
    for (const Placing& placing :
         scenes_.back().board ? ranking_of(*scenes_.back().board) : std::vector<Placing>{}) {
      if (placing.rank == 1) leaders.push_back(placing.faction.name);
    }
    const std::string lead =
        leaders.empty() || leaders.size() > 3 ? "" : fmt::format(" In the lead: {}.", listed(leaders));
    return fmt::format("It is {}, after {}.{}", situation_.turn_title, length, lead);
  }

  [[nodiscard]] Json frame(std::size_t at) const {
    const host::Scene& scene = scenes_[at];
    if (!scene.has_map()) return nullptr;
    const std::vector<Headline> news = headlines(scene, spectator_seat, 1);
    return {{"map", map_file(scene, is_present(at) ? std::nullopt : std::optional(at))},
            {"title", scene.title},
            {"headline", news.empty() || at == 0 ? "" : news.front().text}};
  }

  [[nodiscard]] Json frames() const {
    Json frames = Json::array();
    for (std::size_t at = 0; at < scenes_.size() && scenes_.back().has_map(); ++at)
      frames.push_back(frame(at));
    return frames;
  }

  /// Null for a turn with nothing to tell.
  [[nodiscard]] Json turn(std::size_t at, const std::string& year) const {
    Json turn{{"title", without_year(step_at(at).title, year)}};
    for (const Headline& headline : headlines(scenes_[at], spectator_seat, 4))
      turn["headlines"].push_back(headline.text);
    for (const host::ToldBattle& battle : chronicle_.battles) {
      if (battle.turn != step_at(at).turn) continue;
      Json told = told_battle_json(battle, situation_);
      if (!told["stories"].empty() || (battle.fought && battle.on_table)) {
        turn["battles"].push_back(std::move(told));
      } else if (battle.fought) {
        turn["lesser"].push_back(first_sentence(battle.outcome));
      }
    }
    return turn.size() > 1 ? turn : Json();
  }

  [[nodiscard]] Json standings(std::size_t before, std::size_t after) const {
    if (!scenes_[after].board) return nullptr;
    return ranking_json(*scenes_[after].board, *scenes_[before].board, spectator_seat);
  }

  [[nodiscard]] Json chapter(std::size_t first, std::size_t last) const {
    const std::string year = year_in(step_at(first).title);
    const std::string span =
        first == last ? step_at(first).title : step_at(first).title + " to " + step_at(last).title;
    Json chapter{{"title", year.empty() ? span : year},
                 {"turns", Json::array()},
                 {"frame", frame(last)},
                 {"standings", standings(first - 1, last)}};
    for (std::size_t at = first; at <= last; ++at) {
      if (Json told = turn(at, year); !told.is_null()) chapter["turns"].push_back(std::move(told));
    }
    return chapter;
  }

  /// A year each, or in a game with no years, a few turns.
  [[nodiscard]] Json chapters() const {
    constexpr std::size_t most_without_a_year = 5;
    const std::size_t end = scenes_.size() - (turn(scenes_.size() - 1, "").is_null() ? 1 : 0);
    Json chapters = Json::array();
    for (std::size_t first = 1, next = 1; first < end; first = next) {
      const std::string year = year_in(step_at(first).title);
      while (next < end && year_in(step_at(next).title) == year &&
             (!year.empty() || next - first < most_without_a_year))
        ++next;
      chapters.push_back(chapter(first, next - 1));
      chapters.back()["number"] = chapters.size();
    }
    return chapters;
  }

  [[nodiscard]] Json chart(const Board& board) const {
    if (scenes_.size() < 4 || board.measures.empty()) return nullptr;
    host::History history;
    for (const host::Scene& scene : std::span(scenes_).first(scenes_.size() - 1)) {
      history.steps.push_back(scene.steps.front());
      history.boards.push_back(scene.board);
    }
    history.boards.back() = scenes_.back().board;
    return {{"measure", board.measures.front()}, {"svg", chart_svg(history, 0, spectator_seat)}};
  }

  /// Each faction's battles, the most victorious first.
  [[nodiscard]] Json record() const {
    std::vector<Json> rows;
    for (const Banner& faction : situation_.factions) {
      int fought = 0;
      int won = 0;
      int on_table = 0;
      for (const host::ToldBattle& battle : chronicle_.battles) {
        if (!battle.fought || std::ranges::count(battle.sides, faction.seat) == 0) continue;
        ++fought;
        won += battle.winner == faction.seat ? 1 : 0;
        on_table += battle.winner == faction.seat && battle.on_table ? 1 : 0;
      }
      if (fought > 0)
        rows.push_back({{"name", faction.name},
                        {"colour", faction.colour},
                        {"fought", fought},
                        {"won", won},
                        {"on_table", on_table}});
    }
    std::ranges::stable_sort(rows, std::ranges::greater(),
                             [](const Json& row) { return row.at("won").get<int>(); });
    return rows;
  }

  [[nodiscard]] Json honours() const {
    Json roll = chronicle_.roll_of_honour;
    if (roll.is_null() || std::ranges::count(situation_.without, "experience") > 0) return nullptr;
    Json lists = Json::array();
    for (const char* kind : {"generals", "units"}) {
      for (Json& row : roll.at(kind)) {
        const Seat seat = row.at("seat");
        row.update({{"faction", situation_.name_of(seat)}, {"colour", situation_.colour_of(seat)}});
      }
      if (!roll.at(kind).empty())
        lists.push_back({{"kind", reworded(situation_.words, capitalised(kind))}, {"rows", roll.at(kind)}});
    }
    return {{"lists", std::move(lists)}, {"is_whole", roll.at("is_whole")}};
  }

  const host::Chronicle& chronicle_;
  const host::Situation& situation_;
  const std::vector<host::Scene>& scenes_;
};

}  // namespace

Json book_json(const host::Chronicle& chronicle) { return Book(chronicle).json(); }

Json story_json(const store::Story& story, const host::Situation& situation) {
  Json photographs = Json::array();
  for (const store::Photograph& photograph : story.photographs) {
    photographs.push_back({{"photograph", photograph.name},
                           {"file", file_of(photograph)},
                           {"place", photographs.size() + 1},
                           {"width", photograph.width},
                           {"height", photograph.height}});
  }
  return {{"seat", story.seat},
          {"teller", story.seat == coordinator_seat ? "the coordinator" : situation.name_of(story.seat)},
          {"colour", situation.colour_of(story.seat)},
          {"paragraphs", host::paragraphs_of(story.text)},
          {"photographs", std::move(photographs)}};
}

Json told_battle_json(const host::ToldBattle& battle, const host::Situation& situation) {
  Json told{{"id", battle.id},
            {"title", battle.title},
            {"outcome", battle.open ? "Its result is still to come." : first_sentence(battle.outcome)},
            {"stories", Json::array()}};
  for (const Seat& seat : battle.sides)
    told["sides"].push_back({{"name", situation.name_of(seat)}, {"colour", situation.colour_of(seat)}});
  for (const store::Story& story : battle.stories) {
    if (!story.text.empty() || !story.photographs.empty())
      told["stories"].push_back(story_json(story, situation));
  }
  return told;
}

std::string file_of(const store::Photograph& photograph) {
  return fmt::format("photograph-{}.{}", photograph.name, photograph.is_png ? "png" : "jpg");
}

std::string map_file(const host::Scene& scene, std::optional<std::size_t> step) {
  return fmt::format("map-{}.{}", step ? std::to_string(*step) : "now", scene.atlas->picture ? "jpg" : "svg");
}

std::string map_for_book(const host::Scene& scene) {
  constexpr int width = 1400;
  return scene.atlas->picture ? map_jpeg(scene, width) : map_svg(scene);
}

}  // namespace cursus::render
