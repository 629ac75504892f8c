# Decimal arithmetic, on sums of money and on numbers that fill the precision.
suite: sweep of decimal
x-money: &money
  setup: |
    from decimal import ROUND_HALF_UP, Decimal, getcontext, localcontext
    text, count, real, parts = '1234.565', 12, 0.1, (0, (1, 2, 5), -2)
    price, rate, cent = Decimal(text), Decimal('1.0825'), Decimal('0.01')
    prices = [price + i for i in range(100)]
x-full: &full
  params: {digits: [28, 100, 2000]}
  setup: |
    from decimal import Decimal, getcontext
    getcontext().prec = ${digits}
    x, y, cent = Decimal(100) / 7, Decimal(2).sqrt(), Decimal('0.01')
    text = str(x)
benchmarks:
  - {<<: *money, name: "Decimal(text)", variants: {run: "Decimal(text)"}}
  - {<<: *money, name: "Decimal(count)", variants: {run: "Decimal(count)"}}
  - {<<: *money, name: "Decimal(real)", variants: {run: "Decimal(real)"}}
  - {<<: *money, name: "Decimal(parts)", variants: {run: "Decimal(parts)"}}
  - {<<: *money, name: "price + rate", variants: {run: "price + rate"}}
  - {<<: *money, name: "price - rate", variants: {run: "price - rate"}}
  - {<<: *money, name: "price * rate", variants: {run: "price * rate"}}
  - {<<: *money, name: "price * count", variants: {run: "price * count"}}
  - {<<: *money, name: "price / 4", variants: {run: "price / 4"}}
  - {<<: *money, name: "price / rate", variants: {run: "price / rate"}}
  - {<<: *money, name: "price // rate", variants: {run: "price // rate"}}
  - {<<: *money, name: "price % rate", variants: {run: "price % rate"}}
  - {<<: *money, name: "divmod(price, rate)", variants: {run: "divmod(price, rate)"}}
  - {<<: *money, name: "-price", variants: {run: "-price"}}
  - {<<: *money, name: "abs(price)", variants: {run: "abs(price)"}}
  - {<<: *money, name: "price < rate", variants: {run: "price < rate"}}
  - {<<: *money, name: "price == 0", variants: {run: "price == 0"}}
  - {<<: *money, name: "price < real", variants: {run: "price < real"}}
  - {<<: *money, name: "hash(-price)", variants: {run: "hash(-price)"}}
  - {<<: *money, name: "price.quantize(cent)", variants: {run: "price.quantize(cent)"}}
  - <<: *money
    name: "price.quantize(cent, rounding=ROUND_HALF_UP)"
    variants: {run: "price.quantize(cent, rounding=ROUND_HALF_UP)"}
  - {<<: *money, name: "round(price, 1)", variants: {run: "round(price, 1)"}}
  - {<<: *money, name: "price.to_integral_value()", variants: {run: "price.to_integral_value()"}}
  - {<<: *money, name: "price.normalize()", variants: {run: "price.normalize()"}}
  - {<<: *money, name: "price.sqrt()", variants: {run: "price.sqrt()"}}
  - {<<: *money, name: "price ** 2", variants: {run: "price ** 2"}}
  - {<<: *money, name: "rate ** 360", variants: {run: "rate ** 360"}}
  - {<<: *money, name: "price.is_nan()", variants: {run: "price.is_nan()"}}
  - {<<: *money, name: "price.as_tuple()", variants: {run: "price.as_tuple()"}}
  - {<<: *money, name: "str(price)", variants: {run: "str(price)"}}
  - {<<: *money, name: "int(price)", variants: {run: "int(price)"}}
  - {<<: *money, name: "float(price)", variants: {run: "float(price)"}}
  - {<<: *money, name: "format(price, '.2f')", variants: {run: "format(price, '.2f')"}}
  - {<<: *money, name: "format(price, '>12,.2f')", variants: {run: "format(price, '>12,.2f')"}}
  - {<<: *money, name: "getcontext()", variants: {run: "getcontext()"}}
  - {<<: *money, name: "with localcontext(): pass", variants: {run: "with localcontext(): pass"}}
  - {<<: *money, name: "sum(prices)", variants: {run: "sum(prices)"}}
  - {<<: *money, name: "rate.ln()", variants: {run: "rate.ln()"}}
  - {<<: *money, name: "rate.exp()", variants: {run: "rate.exp()"}}
  - {<<: *money, name: "price.log10()", variants: {run: "price.log10()"}}
  - {<<: *money, name: "price ** cent", variants: {run: "price ** cent"}}
  - {<<: *money, name: "price.max(rate)", variants: {run: "price.max(rate)"}}
  - {<<: *money, name: "price.next_plus()", variants: {run: "price.next_plus()"}}
  - {<<: *money, name: "price.to_eng_string()", variants: {run: "price.to_eng_string()"}}
  - {<<: *full, name: "long x + y", variants: {run: "x + y"}}
  - {<<: *full, name: "long x * y", variants: {run: "x * y"}}
  - {<<: *full, name: "long x / y", variants: {run: "x / y"}}
  - {<<: *full, name: "long x.sqrt()", variants: {run: "x.sqrt()"}}
  - {<<: *full, name: "long x.quantize(cent)", variants: {run: "x.quantize(cent)"}}
  - {<<: *full, name: "long str(x)", variants: {run: "str(x)"}}
  - {<<: *full, name: "long Decimal(text)", variants: {run: "Decimal(text)"}}
  - {<<: *full, name: "long x < y", variants: {run: "x < y"}}
  - {<<: *full, name: "long x / 3", variants: {run: "x / 3"}}
  - {<<: *full, name: "long float(x)", variants: {run: "float(x)"}}
  - {<<: *full, name: "long round(x, 20)", variants: {run: "round(x, 20)"}}
