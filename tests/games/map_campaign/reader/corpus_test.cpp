#include "games/map_campaign/reader/corpus.hpp"

#include <set>

#include <gtest/gtest.h>

namespace cursus::map_campaign {
namespace {

std::string problems_in(const Script& script) {
  std::string text;
  for (const Sentence& sentence : script.sentences) {
    if (!sentence.order) text += " [" + sentence.problem + "]";
  }
  return text;
}

TEST(ReaderCorpus, EveryTextMeansWhatItsLabelSays) {
  for (const Row& row : corpus()) {
    const Script script = script_of(row, row.text);
    const std::string meaning = meaning_of(row, script);
    const bool agrees =
        row.meaning == "nothing" ? !has_order(script) && !script.no_orders : meaning == row.meaning;
    EXPECT_TRUE(agrees) << row.origin << ": " << row.text << "\n  label: " << row.meaning
                        << "\n  read:  " << meaning << problems_in(script);
  }
}

TEST(ReaderCorpus, LooseSentencesAreWeighed) {
  for (const Row& row : rows_of("loose.tsv")) EXPECT_EQ(meaning_of(row, row.text), row.meaning) << row.text;
}

TEST(ReaderCorpus, HasEveryKindOfOrder) {
  std::set<std::size_t> kinds;
  for (const Row& row : corpus()) {
    for (const Sentence& sentence : script_of(row, row.text).sentences) {
      if (sentence.order) kinds.insert(sentence.order->deed.index());
    }
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<Deed>);
}

}  // namespace
}  // namespace cursus::map_campaign
