// Asks iconv about every code once, and corrects it where Python follows another standard.
#include "modules/multibyte/tables.hpp"

#include <iconv.h>
#include <zlib.h>

#include <algorithm>
#include <bit>
#include <memory>

namespace pyassay::modules::multibyte {
namespace {

constexpr size_t table_size = 0x10000;

// clang-format off
// The edition of 2000 has private characters here, which later ones replaced.
constexpr Run gb18030_corrections[] = {
    {0xa6d9, 0xe78d, 7}, {0xa6ec, 0xe794, 2}, {0xa6f3, 0xe796}, {0xa8bc, 0xe7c7},
    {0xfe51, 0xe816, 3}, {0xfe59, 0xe81e}, {0xfe61, 0xe826}, {0xfe66, 0xe82b, 2},
    {0xfe6c, 0xe831, 2}, {0xfe76, 0xe83b}, {0xfe7e, 0xe843}, {0xfe90, 0xe854, 2}, {0xfea0, 0xe864}};

// Kana, Cyrillic and numbers in circles and brackets, where iconv has private characters.
constexpr Run big5_extension[] = {
    {0xc6a1, 0, 0xc8ff - 0xc6a1}, {0xc6a1, 0x30fe}, {0xc6a2, 0x309d, 2}, {0xc6a4, 0x3005},
    {0xc6a5, 0x3041, 83}, {0xc6f8, 0x30a1, 7}, {0xc740, 0x30a8, 63}, {0xc7a1, 0x30e7, 16},
    {0xc7b1, 0x414, 2}, {0xc7b3, 0x401}, {0xc7b4, 0x416, 7}, {0xc7bb, 0x423, 19}, {0xc7ce, 0x451},
    {0xc7cf, 0x436, 26}, {0xc7e9, 0x2460, 10}, {0xc7f3, 0x2474, 10}};
// Microsoft's signs, which iconv has and plain Big5 does not. cp950 encodes both kinds.
constexpr Run big5_corrections[] = {
    {0xa145, 0x2022}, {0xa14e, 0xff64}, {0xa1c2, 0x203e}, {0xa1e3, 0x223c}, {0xa1f2, 0x2641},
    {0xa1f3, 0x2609}, {0xa241, 0xff0f}, {0xa242, 0xff3c}, {0xa244, 0xa5}, {0xa246, 0xa2, 2},
    {0xa3e1, 0}, {0xf9d6, 0, 41}};
constexpr Run big5_preferences[] = {
    {0xa451, 0x5341}, {0xa4ca, 0x5345}, {0xa241, 0xff0f}, {0xa242, 0xff3c}};
constexpr Run cp950_preferences[] = {
    {0xa451, 0x5341}, {0xa4ca, 0x5345}, {0xa145, 0x2022}, {0xa14e, 0xff64}, {0xa1c2, 0x203e},
    {0xa1e3, 0x223c}, {0xa1f2, 0x2641}, {0xa1f3, 0x2609}, {0xa244, 0xa5}, {0xa246, 0xa2, 2}};

constexpr Run euc_kr_corrections[] = {{0xa2e8, 0}};

constexpr Run narrow_kana[] = {{0xa1, 0xff61, 63}};
constexpr Run yen_and_overline[] = {{0x5c, 0xa5}, {0x7e, 0x203e}};
constexpr Run euc_jp_corrections[] = {{0x22b7, '~'}};
constexpr Run cp932_corrections[] = {{0x80, 0x80}, {0xa0, 0xf8f0}, {0xfd, 0xf8f1, 3}};
constexpr Run cp932_preferences[] = {
    {0x8191, 0xa2, 2}, {0x81ca, 0xac}, {0x8161, 0x2016}, {0x817c, 0x2212}, {0x8160, 0x301c}};

constexpr Description descriptions[] = {
    {"gb2312", "EUC-CN", Family::Plain, 0xf07121c7},
    {"gbk", "GBK", Family::Plain, 0x6f53afc4},
    {"gb18030", "GB18030", Family::Gb18030, 0x708c0c77, gb18030_corrections},
    {"big5", "BIG5", Family::Plain, 0xf2be9a99, big5_extension, big5_corrections,
     big5_preferences},
    {"cp950", "BIG5", Family::Plain, 0x4b883459, big5_extension, {},
     cp950_preferences},
    {"euc_kr", "EUC-KR", Family::EucKorean, 0xca6fb260, euc_kr_corrections},
    {"cp949", "UHC", Family::Plain, 0x06559b20},
    {"euc_jp", "EUC-JP", Family::EucJapanese, 0xdeb4ffac, euc_jp_corrections, {},
     yen_and_overline},
    {"iso2022_jp", "EUC-JP", Family::Iso2022, 0xdeb4ffac, euc_jp_corrections, {},
     yen_and_overline},
    {"shift_jis", "SJIS", Family::ShiftJis, 0xc980ed1b, narrow_kana, {},
     yen_and_overline, 0xea},
    {"cp932", "CP932", Family::ShiftJis, 0xfc95fed5, narrow_kana, cp932_corrections,
     cp932_preferences, 0xfc}};
// clang-format on

// 0 unless the bytes are one character below U+10000.
char16_t character_of(iconv_t converter, std::string bytes) {
  char32_t character = 0;
  char* input = bytes.data();
  auto* output = reinterpret_cast<char*>(&character);
  size_t left = bytes.size(), room = sizeof character;
  iconv(converter, &input, &left, &output, &room);
  return left == 0 && character < table_size ? static_cast<char16_t>(character) : 0;
}

// All zeros if the system lacks the encoding.
std::vector<char16_t> ask_system(const Description& description) {
  std::vector<char16_t> characters(table_size);
  iconv_t converter = iconv_open("WCHAR_T", description.system_name);
  if (reinterpret_cast<intptr_t>(converter) == -1) return characters;
  for (int lead = 0x81; lead < 0xff; ++lead) {
    for (int trail = 0x40; trail < 0xff; ++trail) {
      const std::string pair{static_cast<char>(lead), static_cast<char>(trail)};
      characters[lead << 8 | trail] = character_of(converter, pair);
      if (description.system_name == std::string_view("EUC-JP"))
        characters[(lead - 0x80) << 8 | trail] = character_of(converter, "\x8f" + pair);
    }
  }
  iconv_close(converter);
  return characters;
}

}  // namespace

const Description* find_description(std::string_view name) {
  const auto* const found = std::ranges::find(descriptions, name, &Description::name);
  return found != std::end(descriptions) ? found : nullptr;
}

Result<Tables> make_tables(Thread& thread, const Description& description) {
  Tables tables{ask_system(description), std::vector<uint16_t>(table_size), {}};
  for (const auto& runs : {description.corrections, description.more_corrections}) {
    for (const Run& run : runs) {
      for (int i = 0; i < run.count; ++i)
        tables.characters[run.code + i] = run.character != 0 ? run.character + i : 0;
    }
  }
  static_assert(std::endian::native == std::endian::little, "the checksums assume it");
  if (crc32(0, reinterpret_cast<const Bytef*>(tables.characters.data()),
            table_size * sizeof(char16_t)) != description.checksum) {
    return thread.raise(LookupError, "the encoding {} needs glibc's iconv, with its module for {}",
                        description.name, description.system_name);
  }
  for (size_t code = table_size; code-- > 0;) tables.codes[tables.characters[code]] = code;
  for (const Run& run : description.preferences) {
    for (int i = 0; i < run.count; ++i) tables.codes[run.character + i] = run.code + i;
  }
  for (char32_t c = 0x80; description.family == Family::Gb18030 && c < table_size; ++c) {
    if (tables.codes[c] == 0 && (c < 0xd800 || c > 0xdfff)) tables.uncoded.push_back(c);
  }
  return tables;
}

}  // namespace pyassay::modules::multibyte
