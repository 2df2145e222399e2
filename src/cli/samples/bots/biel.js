export default () => 'move up';
