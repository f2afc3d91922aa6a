// Each reader on an input of the usual size and on one ten times that, turn about. It prints the table of
// docs/contributor/fuzzing.md.

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <functional>
#include <new>

#include <fmt/core.h>
#include <malloc.h>

#include "conformance/playing_club.hpp"
#include "cursus/core/bots.hpp"
#include "cursus/packs/check.hpp"
#include "cursus/tabletop/list_sheet.hpp"
#include "cursus/text/saved.hpp"
#include "host/calendar/schedule.hpp"
#include "mail/in/message.hpp"
#include "mail/in/typed.hpp"

namespace {

/// What operator new has out. The program has one thread.
struct Heap {
  std::size_t now = 0;
  std::size_t peak = 0;
} heap;

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
  void* block = std::malloc(std::max<std::size_t>(size, 1));
  if (block == nullptr) throw std::bad_alloc();
  heap.peak = std::max(heap.peak, heap.now += malloc_usable_size(block));
  return block;
}

[[gnu::noinline]] void operator delete(void* block) noexcept {
  heap.now -= malloc_usable_size(block);
  std::free(block);
}

void operator delete(void* block, std::size_t /*size*/) noexcept { operator delete(block); }

namespace cursus::scaling {
namespace {

struct Reader {
  std::string name;
  int usual = 0;
  std::function<std::string(int size)> input;
  std::function<void(const std::string&)> read;
};

std::string repeated(int count, const std::function<std::string(int)>& part) {
  std::string text;
  for (int i = 0; i < count; ++i) text += part(i);
  return text;
}

Json json_in(const std::string& text) { return parse_json(text::mended_json(text::decoded(text, "f")), "f"); }

std::shared_ptr<const Rules> rules_of(const Files& pack) { return app::rule_sets().at(0).read_pack(pack); }

Rules::Start start(const Json& position) {
  static const auto rules = rules_of(app::choose_rules("250bc").pack);
  KeyedDice dice = seeded_dice(1, "");
  return rules->start({.position = position}, dice);
}

/// Each faction's in its own capital.
Json position_with(int armies, int factions) {
  const Json starts = Json::parse(app::choose_rules("250bc").pack.at("factions.json"));
  Json position{{"turn", "250bc-spring"}};
  for (int i = 0; i < armies; ++i) {
    const auto faction = factions == 1 ? starts.find("rome") : std::next(starts.begin(), i % factions);
    position["armies"].push_back({{"faction", faction.key()}, {"at", faction->at("homes").at(0)}, {"cu", 5}});
  }
  return start(position).game->save().at("position");
}

/// A sheet has an order for each army, so a longer one needs more of them.
Reader orders() {
  const auto games = std::make_shared<std::map<std::string, std::unique_ptr<Game>>>();
  return {"Orders, by sentences", 10,
          [games](int count) {
            std::string text = repeated(count, [](int i) {
              return fmt::format("Army-{} attacks Bruttium with 3 CU, and leaves 2 CU in garrison.\n", i + 1);
            });
            (*games)[text] = start(position_with(count, 1)).game;
            return text;
          },
          [games](const std::string& text) {
            ensure(!games->at(text)->read("rome", text).orders.empty(), "they stand");
          }};
}

std::string mail_with(int lines) {
  return "From: ann@example.org\r\n\r\nHello,\r\n" +
         repeated(lines / 5, [](int i) { return fmt::format("Army-{} holds.\r\n", i); }) +
         "\r\nOn Thursday, Cursus <orders@example.org> wrote:\r\n" + repeated(lines, [](int i) {
           return fmt::format("> Army-{} marches into Bruttium. It needed 9 or less.\r\n", i);
         });
}

/// The standard map, and a road of more territories, with no drawing.
std::string pack_with(int territories) {
  Json map = Json::parse(app::choose_rules("250bc").pack.at("map.json"));
  const auto id = [](int i) { return fmt::format("land-{}", i); };
  for (int i = 60; i < territories; ++i) {
    Json& place = map["territories"][id(i)] = {{"name", id(i)},
                                               {"rp", 1},
                                               {"region", "west"},
                                               {"position", {-8 + 2 * (i % 25), 17 + 1.4 * (i / 25.0)}}};
    for (const int next : {i - 25, i - 1, i + 1, i + 25}) {
      if (next >= 60 && next < territories) place["land"].push_back(id(next));
    }
  }
  return map.dump();
}

void read_pack_with(const std::string& map) {
  static const Files standard = [] {
    Files pack = app::choose_rules("250bc").pack;
    for (const char* name : {"drawing.json", "rulebook.md"}) pack.erase(name);
    return pack;
  }();
  Files pack = standard;
  pack["map.json"] = text::mended_json(text::decoded(map, "f"));
  rules_of(pack);
}

std::string lists_with(int rows) {
  return "list,unit,kind,points,stands,command\n" + repeated(rows, [](int i) {
           return fmt::format("List {},Unit {},{},80,3,8\n", i / 10, i, i % 10 == 0 ? "general" : "infantry");
         });
}

std::string export_with(int turns) {
  conformance::PlayingClub club;
  const std::string id = club.found(app::rule_sets().at(0));
  club.play(id, turns);
  return host::export_whole(club.host, id).text(host::ExportFile::Layout::indented);
}

/// Regions on a square grid, and two factions for every 25, as a zip.
std::string club_pack_with(int regions) {
  const auto name = [](int i) {
    constexpr std::array starts{"Ash", "Brack", "Cold", "Dun", "Elm", "Fen", "Glen", "Hart", "Ink", "Kirk"};
    constexpr std::array middles{"", "ing", "ers", "en", "le"};
    constexpr std::array ends{"ford", "wick", "bury", "mouth", "stead"};
    const auto at = static_cast<std::size_t>(i);
    return fmt::format("{}{}{}", starts.at(at % 10), middles.at(at / 50), ends.at(at / 10 % 5));
  };
  const int across = static_cast<int>(std::lround(std::sqrt(regions)));
  const auto place = [&](int i) {
    return fmt::format("{},2,{};{},{},{}\n", name(i), i % across > 0 ? name(i - 1) : "",
                       i >= across ? name(i - across) : "", 100 * (i % across), 100 * (i / across));
  };
  const auto faction = [&](int i) {
    return fmt::format("House {},{};{}\n", static_cast<char>('B' + i), name(25 * i / 2),
                       name(25 * i / 2 + 1));
  };
  return packs::zip_to_hand_out({{"places.csv", "Place,Worth,Borders,X,Y\n" + repeated(regions, place)},
                                 {"factions.csv", "Faction,Homes\n" + repeated(2 * regions / 25, faction)}});
}

std::shared_ptr<const Rules> checked(const std::string& zip) {
  const packs::Report report = packs::check_pack(packs::open_zip(zip, "club.zip"), app::rule_sets());
  if (!report.rules) throw FaultyPack(report.faults);
  return report.rules;
}

std::vector<Reader> pack_readers() {
  const auto known = std::make_shared<std::map<std::string, std::shared_ptr<const Rules>>>();
  const auto read_first = [known](int regions) {
    std::string zip = club_pack_with(regions);
    (*known)[zip] = checked(zip);
    return zip;
  };
  const auto play = [known](const std::string& zip) {
    ensure(play_out(*known->at(zip), {.seed = 1, .most_turns = 5}).turns == 5, "they play a year");
  };
  return {{"A club's pack, unzipped, checked and drawn, by regions", 25, club_pack_with, checked},
          {"A year of it, played by bots, by regions", 25, read_first, play}};
}

std::vector<Reader> readers() {
  return {
      orders(),
      {"A mail, by quoted lines", 100, mail_with,
       [](const std::string& mail) {
         ensure(mail::typed_in(mail::read_body(mail).text, "").has_quote, "it quotes");
       }},
      {"A schedule, by days", 2,
       [](int days) {
         return "Monday" + repeated(days - 1, [](int) { return " and Friday"; }) + " at 19:00";
       },
       [](const std::string& words) { host::read_schedule(words, {}); }},
      {"A position, by armies", 24, [](int armies) { return position_with(armies, 8).dump(); },
       [](const std::string& position) { start(json_in(position)); }},
      {"A pack, by territories", 60, pack_with, read_pack_with},
      {"Army lists, by rows", 100, lists_with,
       [](const std::string& sheet) { tabletop::read_list_sheet(sheet, "f", {"anywhere"}); }},
      {"An export, verified, by turns", 10, export_with,
       [](const std::string& file) {
         ensure(!host::verify(parse_json(text::decoded(file, "f"), "f"), app::rule_sets()).flaw, "it checks");
       }},
  };
}

struct Cost {
  std::vector<double> seconds;
  double bytes = 0;

  void measure(const Reader& reader, const std::string& input) {
    const std::size_t before = heap.peak = heap.now;
    const std::clock_t began = std::clock();
    reader.read(input);
    const std::clock_t taken = std::clock() - began;
    bytes = static_cast<double>(heap.peak - before);
    seconds.push_back(static_cast<double>(taken) / CLOCKS_PER_SEC);
  }

  double median() {
    std::ranges::sort(seconds);
    return seconds[seconds.size() / 2];
  }
};

struct Growth {
  double seconds = 0;  ///< at the usual size
  double bytes = 0;
  double time = 0;
  double memory = 0;
};

Growth growth_of(const Reader& reader) {
  const std::string usual = reader.input(reader.usual);
  const std::string large = reader.input(10 * reader.usual);
  Cost of_usual;
  Cost of_large;
  for (int run = 0; run < 7; ++run) {
    of_usual.measure(reader, usual);
    of_large.measure(reader, large);
  }
  return {of_usual.median(), static_cast<double>(large.size()) / static_cast<double>(usual.size()),
          of_large.median() / of_usual.median(), of_large.bytes / of_usual.bytes};
}

void print_row(const Reader& reader, const Growth& growth) {
  fmt::print("| {} | {} | {:.3g} ms | {:.1f}× | {:.1f}× | {:.1f}× |\n", reader.name, reader.usual,
             growth.seconds * 1e3, growth.bytes, growth.time, growth.memory);
}

/// A reader that looks back is at its worst on one piece said over and over, up to the longest text.
void print_the_worst(const std::string& name, const std::function<void(const std::string&)>& read) {
  Reader worst;
  Growth most;
  for (const std::string start : {"", "Rome has 1 CU ", "Rome lost 60 ", "\u2039"}) {
    for (const std::string_view piece : {"a1\n",
                                         "Italia,\n",
                                         "(",
                                         "9",
                                         "Army-1 and ",
                                         "not\n",
                                         "all hold. ",
                                         "atacks ",
                                         "Laurels: \"",
                                         "Rome lost u3\n",
                                         "Build 10 temples, ",
                                         "if it wins ",
                                         "so ",
                                         "=> ",
                                         "1 CU ",
                                         "the ",
                                         "Hannibal ",
                                         "- ",
                                         "60, ",
                                         "Spend glory ",
                                         "Rome won 6 to 3.\n",
                                         "Syria: ",
                                         "We lost 1. ",
                                         "> a\n",
                                         "\u2013",
                                         "a\u203A "}) {
      const auto input = [=](int bytes) {
        return start +
               repeated(bytes / static_cast<int>(piece.size()), [&](int) { return std::string(piece); });
      };
      const Reader reader{fmt::format("{}: the worst repetition, `{}`, by bytes", name,
                                      Json(start + std::string(piece)).dump()),
                          6500, input, read};
      const Growth growth = growth_of(reader);
      if (growth.time > most.time) std::tie(worst, most) = std::tie(reader, growth);
    }
  }
  print_row(worst, most);
}

void print_table(bool only_packs) {
  fmt::print(
      "| Reader | Usual size | Its time | At ten times: bytes | Time | Memory "
      "|\n|---|--:|--:|--:|--:|--:|\n");
  for (const Reader& reader : pack_readers()) print_row(reader, growth_of(reader));
  if (only_packs) return;
  for (const Reader& reader : readers()) print_row(reader, growth_of(reader));
  for (const RuleSet& rule_set : app::rule_sets()) {
    const auto rules = rule_set.read_pack(rule_set.built_in_pack());
    KeyedDice dice = seeded_dice(1, "");
    const auto game = rules->start({}, dice).game;
    print_the_worst(rule_set.id, [&](const std::string& text) {
      static_cast<void>(game->read(game->seats().at(0), text));
    });
  }
  print_the_worst("A mail", [](const std::string& text) { mail::typed_in(text, ""); });
}

}  // namespace
}  // namespace cursus::scaling

int main(int count, char** words) {
  try {
    cursus::scaling::print_table(count > 1 && std::string_view(words[1]) == "packs");
    return 0;
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
