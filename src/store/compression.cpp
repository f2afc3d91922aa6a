#include "store/compression.hpp"

#include <stdexcept>

#include <sqlite3.h>
#include <zstd.h>

namespace cursus::store {
namespace {

/// SQLite's own limit on a text. A damaged frame can claim any size.
constexpr unsigned long long most_plain_bytes = 1'000'000'000;

std::size_t unless_damaged(std::size_t result) {
  if (ZSTD_isError(result) == 0) return result;
  throw std::runtime_error(std::string("the database is damaged: ") + ZSTD_getErrorName(result));
}

template <bool Compresses>
void answer_sql(sqlite3_context* call, int /*count*/, sqlite3_value** values) {
  if (sqlite3_value_type(*values) == SQLITE_NULL) return;
  auto& compression = *static_cast<Compression*>(sqlite3_user_data(call));
  const auto* bytes = static_cast<const char*>(sqlite3_value_blob(*values));
  const std::string_view given(bytes, static_cast<std::size_t>(sqlite3_value_bytes(*values)));
  try {
    if constexpr (Compresses) {
      const std::string frame = compression.compressed(given);
      sqlite3_result_blob64(call, frame.data(), frame.size(), SQLITE_TRANSIENT);
    } else {
      const std::string text = compression.decompressed(given);
      sqlite3_result_text64(call, text.data(), text.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    }
  } catch (const std::bad_alloc&) {
    sqlite3_result_error_nomem(call);
  } catch (const std::runtime_error&) {
    sqlite3_result_null(call);
  }
}

}  // namespace

/// Each is made when it is first needed, as most connections only read.
struct Compression::Contexts {
  std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> writing{nullptr, ZSTD_freeCCtx};
  std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> reading{nullptr, ZSTD_freeDCtx};
};

Compression::Compression(SQLite::Database& database) : contexts_(std::make_unique<Contexts>()) {
  database.createFunction("compressed", 1, true, this, answer_sql<true>);
  database.createFunction("decompressed", 1, true, this, answer_sql<false>);
}

Compression::~Compression() = default;

std::string Compression::compressed(std::string_view text, std::string_view base) {
  if (!contexts_->writing) contexts_->writing.reset(ZSTD_createCCtx());
  ZSTD_CCtx* const context = contexts_->writing.get();
  if (context == nullptr) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context, ZSTD_c_checksumFlag, 1);
  ZSTD_CCtx_refPrefix(context, base.data(), base.size());
  std::string frame(ZSTD_compressBound(text.size()), '\0');
  const std::size_t size = ZSTD_compress2(context, frame.data(), frame.size(), text.data(), text.size());
  // With room for the worst case, only memory can run out.
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  frame.resize(size);
  return frame;
}

std::string Compression::decompressed(std::string_view frame, std::string_view base) {
  if (!contexts_->reading) contexts_->reading.reset(ZSTD_createDCtx());
  ZSTD_DCtx* const context = contexts_->reading.get();
  if (context == nullptr) throw std::bad_alloc();
  const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > most_plain_bytes) throw std::runtime_error("the database is damaged: a text has no true size");
  std::string text(size, '\0');
  unless_damaged(ZSTD_decompress_usingDict(context, text.data(), text.size(), frame.data(), frame.size(),
                                           base.data(), base.size()));
  return text;
}

}  // namespace cursus::store
