#include "host/powers/eraser.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <sstream>

#include "cursus/text/english.hpp"
#include "cursus/text/tokens.hpp"
#include "host/powers/names.hpp"
#include "host/sheets/sheet.hpp"
#include "host/stories/petitions.hpp"

namespace cursus::host {
namespace {

/// A seat, a kind or a hash, which a player who has the name of a faction must not change.
bool is_an_id(const std::string& text) {
  return text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-/") == std::string::npos;
}

bool is_in_a_word(unsigned char byte) { return std::isalpha(byte) != 0 || byte >= 0x80; }

void collect_words(std::string text, std::set<std::string>& words) {
  std::ranges::replace_if(text, [](unsigned char byte) { return !is_in_a_word(byte); }, ' ');
  std::istringstream stream(text::valid_utf8(text));
  for (std::string word; stream >> word;) words.insert(text::folded(word));
}

/// Whether a line from which people have been taken has nothing left but "[Red's player]" and marks.
bool is_only_people(std::string_view line) {
  bool in_a_role = false;
  for (const char letter : line) {
    if (letter == '[' || letter == ']') in_a_role = letter == '[';
    if (!in_a_role && is_in_a_word(static_cast<unsigned char>(letter))) return false;
  }
  return true;
}

}  // namespace

Eraser::Eraser(const store::Reader& reader, const Campaign& campaign, std::vector<store::Player> people,
               std::vector<std::string> petitions)
    : game_(campaign.game), people_(std::move(people)), petitions_(std::move(petitions)) {
  for (const auto& [name, content] : reader.pack(campaign.head.campaign.pack)) {
    if (name.ends_with(".json") || name.ends_with(".csv")) collect_words(content, game_words_);
  }
  collect_words(game_->view(spectator_seat).dump(), game_words_);
}

/// A few words may well be someone else's too, unless a colon or a quotation mark leads to them.
std::string Eraser::without_petitions(std::string text) const {
  constexpr std::size_t least_unmistakable = 24;
  constexpr std::array leads{": ", ":\n", "\"", "“", "« "};
  for (const std::string& words : petitions_) {
    if (text == words) return std::string(erased_words);
    for (std::size_t at = text.find(words); at != std::string::npos; at = text.find(words, at + 1)) {
      const std::string_view before = std::string_view(text).substr(0, at);
      const bool is_quoted =
          std::ranges::any_of(leads, [&](const char* lead) { return before.ends_with(lead); }) &&
          !is_in_a_word(static_cast<unsigned char>(text[at + words.size()]));
      if (!is_quoted && words.size() < least_unmistakable) continue;
      text.replace(at, words.size(), erased_words);
      at += erased_words.size() - 1;
    }
  }
  return text;
}

/// A word of the game stays, unless its namesake signs with it. "Will you come?" is another player's own.
std::string Eraser::from_words(const std::string& text, const Seat& author) const {
  const bool own = std::ranges::count(people_, author, &store::Player::seat) > 0;
  return without_people(without_petitions(text), people_, [&](const Mentioned& mention) {
    const std::string word = text::folded(mention.word);
    if (game_words_.contains(word)) return !(own && mention.signs_off);
    return !own && !author.empty() && mention.opens_sentence && text::is_english(word);
  });
}

/// What is a problem today may be an order when its turn comes, so a line with one is not touched.
std::string Eraser::from_orders(const std::string& text, const Seat& author) const {
  std::string everywhere = from_words(text, author);
  if (everywhere == text) return everywhere;
  const Receipt before = game_->read(author, text);
  const auto reads_the_same = [&](const std::string& erased) {
    const Receipt after = game_->read(author, erased);
    return has_same_orders(before, after) && after.problems.size() <= before.problems.size();
  };
  if (before.problems.empty() && reads_the_same(everywhere)) return everywhere;

  std::string reworded;
  std::string shortened;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    const std::string erased = from_words(line, author);
    const auto is_a_remark = [&] {
      const Receipt alone = game_->read(author, line);
      return alone.orders.empty() && !alone.no_orders && (alone.problems.empty() || is_only_people(erased));
    };
    const bool goes = erased != line && is_a_remark();
    reworded.append(goes ? erased : line).append("\n");
    if (!goes) shortened.append(line).append("\n");
  }
  if (reworded == shortened) return text;
  if (reads_the_same(reworded)) return reworded;
  return reads_the_same(shortened) ? shortened : text;
}

/// Orders that stand are left as they are, because the journal has them too.
void Eraser::erase_in(Json& json, const Seat& author) const {
  if (json.is_string() && !is_an_id(json.get<std::string>())) {
    const auto copied = authored_.find(json.get<std::string>());
    json = copied != authored_.end() ? copied->second : from_words(json.get<std::string>(), author);
  }
  if (!json.is_structured()) return;
  if (json.contains("order")) {
    const Json& order = json.at("order");
    const auto is_its_text = [&](const std::string& words) { return order.at("text") == Json(words); };
    if (!order.contains("text") || std::ranges::none_of(petitions_, is_its_text)) return;
  }
  for (Json& part : json) erase_in(part, author);
}

std::string Eraser::from_stored(const std::string& text, const Seat& author) const {
  if (is_an_id(text)) return text;
  Json json = text.front() == '{' || text.front() == '[' ? Json::parse(text, nullptr, false) : Json();
  if (!json.is_structured()) return from_words(text, author);
  const Json before = json;
  erase_in(json, author);
  return json == before ? text : json.dump();
}

/// A signature with its name changed might read as something else, so a sheet that stands keeps only its
/// orders.
void Eraser::erase_in(store::Sheet& sheet) const {
  sheet.receipt = from_stored(sheet.receipt, sheet.seat);
  if (sheet.form != "text") return;
  std::string text = from_words(sheet.text, sheet.seat);
  if (text == sheet.text) return;
  if (sheet.sent) {
    text = Json(orders_in(receipt_of(sheet).orders)).dump();
    sheet.form = "orders";
  }
  sheet.text = std::move(text);
}

std::string Eraser::erased(const store::Writing& writing) {
  if (writing.author.empty()) return from_stored(writing.text, "");
  return authored_[writing.text] = writing.orders ? from_orders(writing.text, writing.author)
                                                  : from_words(writing.text, writing.author);
}

}  // namespace cursus::host
