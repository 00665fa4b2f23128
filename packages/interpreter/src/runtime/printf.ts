/** Reads the arguments of one `printf` call in order. */
export interface PrintfArguments {
  readInteger(size: 4 | 8): bigint;
  readDouble(): number;
  /** Returns one character for each byte. */
  readString(address: bigint, maxLength: number): string;
}

const SPECIFIER = /%([-+ #0]*)(\*|\d+)?(?:\.(\*|\d*))?(hh|h|ll|l|L|z|j|t)?([diuxXocspfFeEgGaA%])/g;
const MAX_FIELD_WIDTH = 4096;
const RADIXES: Readonly<Record<string, number>> = { x: 16, X: 16, o: 8 };

/** Returns `value * 10 ** scale` rounded to an integer, with ties to even as in C. */
function scaleExactly(value: number, scale: number): bigint {
  let denominator = 1n;
  for (; !Number.isInteger(value); value *= 2) denominator *= 2n;
  const numerator = BigInt(value) * 10n ** BigInt(Math.max(scale, 0));
  denominator *= 10n ** BigInt(Math.max(-scale, 0));
  const quotient = numerator / denominator;
  const excess = 2n * (numerator % denominator) - denominator;
  return quotient + BigInt(excess > 0n || (excess === 0n && quotient % 2n === 1n));
}

function insertPoint(digits: bigint, fractionLength: number): string {
  const text = String(digits).padStart(fractionLength + 1, '0');
  return `${text.slice(0, text.length - fractionLength)}.${text.slice(text.length - fractionLength)}`;
}

function getDecimalExponent(value: number, precision: number): number {
  const exponent = Number(value.toExponential(30).split('e')[1]);
  return (
    exponent + Number(String(scaleExactly(value, precision - exponent)).length > precision + 1)
  );
}

function formatHexadecimalFloat(value: number, precision: number | undefined): [string, string] {
  const bits = new BigUint64Array(Float64Array.of(value).buffer)[0]!;
  const exponent = value === 0 ? 0 : Math.max(Number(bits >> 52n), 1) - 1023;
  const length = Math.min(precision ?? 13, 13);
  const digits = scaleExactly((value / 2 ** exponent) * 16 ** length, 0)
    .toString(16)
    .padStart(length + 1, '0');
  const fraction =
    precision === undefined
      ? digits.slice(1).replace(/0+$/, '')
      : digits.slice(1).padEnd(precision, '0');
  return [`0x${digits[0]}.${fraction}`, `p${exponent < 0 ? '' : '+'}${exponent}`];
}

function formatFloat(
  value: number,
  style: string,
  precision: number | undefined,
  keepsPoint: boolean,
): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? 'nan' : 'inf';
  const digitCount = style === 'g' ? Math.max(precision ?? 6, 1) - 1 : (precision ?? 6);
  const exponent = getDecimalExponent(value, digitCount);
  let mantissa: string;
  let suffix = '';
  if (style === 'a') [mantissa, suffix] = formatHexadecimalFloat(value, precision);
  else if (style === 'f' || (style === 'g' && exponent >= -4 && exponent <= digitCount)) {
    const fractionLength = style === 'f' ? digitCount : digitCount - exponent;
    mantissa = insertPoint(scaleExactly(value, fractionLength), fractionLength);
  } else {
    mantissa = insertPoint(scaleExactly(value, digitCount - exponent), digitCount);
    suffix = `e${exponent < 0 ? '-' : '+'}${String(Math.abs(exponent)).padStart(2, '0')}`;
  }
  return (keepsPoint ? mantissa : mantissa.replace(style === 'g' ? /\.?0*$/ : /\.$/, '')) + suffix;
}

/**
 * Formats as C's `printf` does. The format and the result have one character for each byte.
 *
 * @returns The text and the number of arguments that were read.
 */
export function formatPrintf(
  format: string,
  values: PrintfArguments,
): [text: string, argumentCount: number] {
  let argumentCount = 0;
  const readNumber = (field: string) =>
    field === '*' ? Number(BigInt.asIntN(32, values.readInteger(4))) : Number(field);

  function formatSpecifier(
    _: string,
    flags: string,
    widthField = '0',
    precisionField: string | undefined,
    length = '',
    conversion: string,
  ): string {
    if (conversion === '%') return '%';
    argumentCount++;
    const width = readNumber(widthField);
    const signedPrecision = precisionField === undefined ? -1 : readNumber(precisionField);
    const precision = signedPrecision < 0 ? undefined : Math.min(signedPrecision, MAX_FIELD_WIDTH);
    const style = conversion.toLowerCase();
    const getSign = (isNegative: boolean) =>
      isNegative ? '-' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
    let body: string;
    let [prefix, allowsZeros] = ['', false];
    if (style === 'c') body = String.fromCharCode(Number(values.readInteger(4) & 0xffn));
    else if (style === 's') body = values.readString(values.readInteger(8), precision ?? Infinity);
    else if (style === 'p') {
      const address = values.readInteger(8);
      body = address === 0n ? '(nil)' : `0x${address.toString(16)}`;
    } else if ('fega'.includes(style)) {
      const value = values.readDouble();
      prefix = getSign(value < 0 || Object.is(value, -0));
      body = formatFloat(Math.abs(value), style, precision, flags.includes('#'));
      allowsZeros = Number.isFinite(value);
    } else {
      const bits = length === 'hh' ? 8 : length === 'h' ? 16 : length === '' ? 32 : 64;
      const isSigned = style === 'd' || style === 'i';
      const value = BigInt[isSigned ? 'asIntN' : 'asUintN'](
        bits,
        values.readInteger(bits === 64 ? 8 : 4),
      );
      body = (value < 0n ? -value : value)
        .toString(RADIXES[style] ?? 10)
        .replace(/^0$/, '')
        .padStart(precision ?? 1, '0');
      if (isSigned) prefix = getSign(value < 0n);
      else if (flags.includes('#'))
        prefix =
          style === 'x' && value !== 0n ? '0x' : style === 'o' && !body.startsWith('0') ? '0' : '';
      allowsZeros = precision === undefined;
    }
    const fieldWidth = Math.min(Math.abs(width), MAX_FIELD_WIDTH);
    const isLeftAligned = flags.includes('-') || width < 0;
    if (allowsZeros && flags.includes('0') && !isLeftAligned)
      body = body.padStart(fieldWidth - prefix.length, '0');
    const text = style === conversion ? prefix + body : (prefix + body).toUpperCase();
    return isLeftAligned ? text.padEnd(fieldWidth) : text.padStart(fieldWidth);
  }

  return [format.replace(SPECIFIER, formatSpecifier), argumentCount];
}
