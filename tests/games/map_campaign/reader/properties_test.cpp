#include <cctype>
#include <random>

#include <gtest/gtest.h>

#include "cursus/text/tokens.hpp"
#include "games/map_campaign/reader/corpus.hpp"

namespace cursus::map_campaign {
namespace {

/// The corpus's sentences that give orders and nothing else, less those whose words are kept as typed.
const std::vector<Row>& plain_orders() {
  static const std::vector<Row> rows = [] {
    std::vector<Row> plain = corpus();
    std::erase_if(plain, [](const Row& row) {
      const auto has = [&](std::string_view word) { return row.meaning.find(word) != std::string::npos; };
      return has("problem") || has("nothing") || has("remark") || has("no orders") || has("name=") ||
             has("text=") || has("reason=") || row.text.starts_with("1)") ||
             row.text.find('\n') != std::string::npos;
    });
    return plain;
  }();
  return rows;
}

bool is_one_sentence(const Row& row) {
  return row.text.find_first_of(".!;:") >= row.text.size() - 1 && !row.text.starts_with("(") &&
         row.text.find(", so ") == std::string::npos;
}

std::size_t below(std::mt19937& random, std::size_t limit) { return random() % limit; }

TEST(ReaderProperties, CaseNeverChangesAReading) {
  for (const Row& row : plain_orders()) {
    std::string upper = row.text;
    std::string lower = row.text;
    for (char& letter : upper)
      letter = letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 32) : letter;
    for (char& letter : lower)
      letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + 32) : letter;
    EXPECT_EQ(meaning_of(row, upper), row.meaning) << upper;
    EXPECT_EQ(meaning_of(row, lower), row.meaning) << lower;
  }
}

TEST(ReaderProperties, InvisibleCharactersNeverChangeAReading) {
  const std::vector<std::string> invisible{"\uFEFF", "\u200B", "\u200E", "\u00AD", "\u2060"};
  std::mt19937 random(1);
  for (const Row& row : plain_orders()) {
    std::string text;
    for (const char byte : row.text) {
      const bool starts_character = (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
      if (starts_character && below(random, 6) == 0) text += invisible[below(random, invisible.size())];
      text += byte == ' ' && below(random, 3) == 0 ? "\u00A0" : std::string(1, byte);
    }
    EXPECT_EQ(meaning_of(row, text), row.meaning) << row.text;
  }
}

std::vector<std::string> wrappings_of(const std::string& text) {
  std::vector<std::string> all;
  for (std::size_t at = text.find(' '); at != std::string::npos; at = text.find(' ', at + 1)) {
    // A line that starts with one of these may be an item in a list, or quoted.
    if (text.find_first_of("-+(>", at) != at + 1) all.push_back(std::string(text).replace(at, 1, "\r\n"));
  }
  return all;
}

TEST(ReaderProperties, WrappingNeverChangesAReading) {
  for (const Row& row : plain_orders()) {
    for (const std::string& text : wrappings_of(row.text))
      EXPECT_EQ(meaning_of(row, text), row.meaning) << text;
  }
}

TEST(ReaderProperties, WrappingNeverMakesAnOrderOfWhatIsNone) {
  for (const Row& row : corpus()) {
    if ((row.meaning != "nothing" && row.meaning != "problem") || row.text.starts_with(">")) continue;
    for (const std::string& text : wrappings_of(row.text)) {
      // One unknown word on a last line of its own cannot be told from a signature.
      const std::string last_line = text.substr(text.rfind('\n') + 1);
      const bool signed_off = last_line.find(' ') == std::string::npos &&
                              std::isupper(static_cast<unsigned char>(last_line[0])) != 0 &&
                              meaning_of(row, "Army-1 attacks " + last_line) == "problem";
      EXPECT_TRUE(signed_off || !has_order(script_of(row, text)))
          << text << "\n  read: " << meaning_of(row, text);
    }
  }
}

TEST(ReaderProperties, ADoubtedSentenceGivesNoOrder) {
  const std::vector<std::pair<std::string, std::string>> doubts{{"", "?"},
                                                                {"Do not ", ""},
                                                                {"Maybe ", ""},
                                                                {"Next year ", "."},
                                                                {"I doubt that ", ""},
                                                                {"", " unless it rains"},
                                                                {"", " or not."},
                                                                {"> ", ""}};
  for (const Row& row : plain_orders()) {
    // People offer a date or a raid by asking.
    if (!is_one_sentence(row) || row.meaning.starts_with("propose_date") || row.meaning.starts_with("raid"))
      continue;
    const std::string sentence = row.text.substr(0, row.text.find_last_not_of(".!") + 1);
    for (const auto& [before, after] : doubts) {
      if (after == "?" && text::folded(sentence).find("please") != std::string::npos) continue;
      const std::string text = std::string(before).append(sentence).append(after);
      EXPECT_FALSE(has_order(script_of(row, text))) << text;
    }
  }
}

void expect_sound(const Row& row, const std::string& text) {
  const Script script = script_of(row, text);
  ASSERT_LT(script.sentences.size(), 1200U);
  for (const Sentence& sentence : script.sentences) {
    ASSERT_NE(sentence.order.has_value(), !sentence.problem.empty()) << text;
    ASSERT_FALSE(sentence.source.empty()) << text;
    ASSERT_EQ(text::valid_utf8(sentence.source), sentence.source);
    ASSERT_EQ(text::valid_utf8(sentence.problem), sentence.problem);
  }
}

TEST(ReaderProperties, NoiseGivesOnlyOrdersAndProblemsInValidText) {
  std::mt19937 random(2);
  const std::vector<Row>& rows = corpus();
  for (int round = 0; round < 1500; ++round) {
    std::string text;
    for (std::size_t parts = 1 + below(random, 8); parts > 0; --parts) {
      const std::string& other = rows[below(random, rows.size())].text;
      text += other.substr(below(random, 2) == 0 ? 0 : below(random, other.size()), below(random, 60));
      text += below(random, 8) == 0 ? static_cast<char>(random()) : " \n.,:"[below(random, 5)];
    }
    expect_sound(rows[below(random, rows.size())], text);
  }
}

TEST(ReaderProperties, TheLongestTextsGiveABoundedAnswer) {
  const Row row{.position = "battle", .seat = "rome"};
  for (const char* part : {"a1\n", "Italia,\n", "Italia\n", "(", "9", "Army-1 and ", "not\n", "all hold. ",
                           "atacks ", "Laurels: \"", "Rome lost u3\n", "Name u3 x\n", "Build 10 temples, ",
                           "if it wins ", "\xF0", "so ", "u3:", "to please ", "=> "}) {
    std::string text;
    while (text.size() < 65000) text += part;
    expect_sound(row, text);
  }
}

}  // namespace
}  // namespace cursus::map_campaign
